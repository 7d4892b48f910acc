
// Draws the charts and the listings. Names reach the page only as text, never as markup.

const dataIn = (element) => JSON.parse(element.querySelector(':scope > script').textContent);

function chartIn(element) {
  const data = dataIn(element);
  const chart = echarts.init(element, null, { renderer: 'svg' });
  return () => {
    const { height, ...option } = CHARTS[element.dataset.chart](data, element.clientWidth);
    if (height) {
      element.style.height = `${height}px`;
    }
    chart.resize();
    chart.setOption(
      {
        animation: false,
        textStyle: { fontFamily: 'system-ui, sans-serif' },
        // Rich text, unlike the default HTML, leaves markup in a name as it is.
        tooltip: { renderMode: 'richText', confine: true, formatter: ({ data: item }) => item.tip },
        ...option,
      },
      { notMerge: true },
    );
  };
}

function listingOf(rows) {
  const table = document.createElement('table');
  const head = table.createTHead().insertRow();
  for (const title of ['guest bytecode', 'operation', 'host bytecode from its template']) {
    head.appendChild(document.createElement('th')).textContent = title;
  }
  const body = table.createTBody();
  for (const [depth, ...cells] of rows) {
    const [, operation] = cells;
    const row = body.insertRow();
    row.style.setProperty('--depth', depth);
    row.classList.toggle('block', /^(block |exits |folded )/.test(operation));
    row.classList.toggle('folded', operation === '');
    cells.forEach((text) => (row.insertCell().textContent = text));
  }
  const frame = Object.assign(document.createElement('div'), { className: 'scroll listing', tabIndex: 0 });
  frame.append(table);
  return frame;
}

// A report may hold thousands of rows, so a listing is built when its method is first opened.
for (const method of document.querySelectorAll('.method')) {
  method.addEventListener(
    'toggle',
    () => {
      const rows = dataIn(method);
      if (rows.length > 0) {
        method.append(listingOf(rows));
      }
    },
    { once: true },
  );
}

const charts = [...document.querySelectorAll('[data-chart]')].map(chartIn);
const redraw = () => charts.forEach((draw) => draw());
redraw();

let width = document.body.clientWidth;
addEventListener('resize', () => {
  if (width !== document.body.clientWidth) {
    width = document.body.clientWidth;
    redraw();
  }
});
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
matchMedia('print').addEventListener('change', redraw);

let openedForPrint = [];
addEventListener('beforeprint', () => {
  openedForPrint = [...document.querySelectorAll('details:not([open], .method)')];
  openedForPrint.forEach((details) => (details.open = true));
});
addEventListener('afterprint', () => openedForPrint.forEach((details) => (details.open = false)));
