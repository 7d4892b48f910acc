'use strict';

// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00'];
const SYMBOLS = ['circle', 'diamond', 'rect', 'triangle'];
// Greys that read on a light page, on a dark one and on paper.
const LABEL = { color: '#77818f' };
const RULE = { lineStyle: { color: 'rgba(128, 138, 152, 0.25)' } };

function draw(element, option) {
  const chart = echarts.init(element, null, { renderer: 'svg' });
  chart.setOption({
    animation: false,
    color: COLOURS,
    legend: { top: 0, type: 'scroll', textStyle: LABEL, itemWidth: 14 },
    ...option,
    // Rich text, unlike the default HTML, leaves markup in a name as it is.
    tooltip: { renderMode: 'richText', confine: true, ...option.tooltip },
  });
  new ResizeObserver(() => chart.resize()).observe(element);
}

function logAxis(values, format) {
  const power = (round, value) => 10 ** round(Math.log10(value));
  const min = power(Math.floor, Math.min(...values));
  return {
    type: 'log',
    min,
    max: Math.max(power(Math.ceil, Math.max(...values)), min * 10),
    axisLabel: { ...LABEL, formatter: format },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: RULE,
  };
}

function duration(nanos) {
  const unit = Math.max(0, Math.min(3, Math.floor(Math.log10(nanos) / 3 + 1e-9)));
  return `${Number((nanos / 1000 ** unit).toPrecision(3))} ${['ns', 'µs', 'ms', 's'][unit]}`;
}

function drawSpeedUps(element, pairs) {
  const points = pairs.flatMap((pair) => pair.points);
  const longest = pairs.reduce((a, b) => (b.points.length > a.points.length ? b : a));
  const names = [...new Set([...longest.points, ...points].map((point) => point.workload))];
  const ends = points.flatMap((point) => [point.value, point.low, point.high]);
  const axis = logAxis([1, ...ends.filter((end) => Number.isFinite(end) && end > 0)], (x) => `${x}×`);
  // An open interval runs to the edge; JSON spells its upper end as the string "Infinity".
  const clamp = (end) => Math.max(axis.min, Math.min(axis.max, Number(end)));
  const shift = (index) => (index - (pairs.length - 1) / 2) * 7;
  element.style.height = `${70 + names.length * (16 + 7 * pairs.length)}px`;
  draw(element, {
    grid: { left: 4, right: 24, top: 34, bottom: 8, containLabel: true },
    tooltip: { formatter: ({ seriesName, data }) => `${seriesName}\n${data.text}` },
    xAxis: axis,
    yAxis: {
      type: 'category',
      data: names,
      inverse: true,
      axisLabel: { ...LABEL, interval: 0 },
      axisTick: { show: false },
      axisLine: { show: false },
      splitLine: { show: true, ...RULE },
    },
    series: pairs.flatMap((pair, index) => [
      {
        name: pair.title,
        type: 'scatter',
        symbol: SYMBOLS[index % SYMBOLS.length],
        symbolSize: 9,
        symbolOffset: [0, shift(index)],
        data: pair.points.map((p) => ({ value: [p.value, names.indexOf(p.workload)], text: p.text })),
      },
      {
        name: pair.title,
        type: 'custom',
        silent: true,
        encode: { x: [0, 1], y: 2 },
        data: pair.points.map((p) => [clamp(p.low), clamp(p.high), names.indexOf(p.workload)]),
        renderItem: (_, api) => {
          const [x1, y] = api.coord([api.value(0), api.value(2)]);
          const [x2] = api.coord([api.value(1), api.value(2)]);
          const shape = { x1, x2, y1: y + shift(index), y2: y + shift(index) };
          return { type: 'line', shape, style: { stroke: api.visual('color'), lineWidth: 2 } };
        },
      },
    ]),
  });
}

function drawCurves(element, measurements, tiers) {
  const series = measurements.flatMap(({ tier, forks }) =>
    forks.map((fork) => ({
      name: tier,
      type: 'line',
      symbolSize: 3,
      color: COLOURS[tiers.indexOf(tier) % COLOURS.length],
      data: fork.curve.map((sample) => [sample.seconds, sample.nanosPerOperation]),
    })),
  );
  if (series.length === 0) {
    element.textContent = 'No tier finished.';
    return;
  }
  draw(element, {
    grid: { left: 4, right: 16, top: 32, bottom: 4, containLabel: true },
    tooltip: { formatter: ({ seriesName, data }) => `${seriesName}\n${duration(data[1])}` },
    xAxis: {
      type: 'value',
      splitNumber: 4,
      axisLabel: { ...LABEL, formatter: '{value} s' },
      splitLine: { show: false },
    },
    yAxis: logAxis(series.flatMap((line) => line.data.map((point) => point[1])), duration),
    series,
  });
}

for (const article of document.querySelectorAll('article')) {
  const { run, speedUps } = JSON.parse(article.dataset.results);
  article.querySelectorAll('.speed-ups').forEach((element) => drawSpeedUps(element, speedUps));
  const workloads = [...new Set(run.measurements.map((each) => each.workload))];
  article.querySelectorAll('.curve').forEach((element, index) => {
    const measurements = run.measurements.filter((each) => each.workload === workloads[index]);
    drawCurves(element, measurements, run.tiers.map((tier) => tier.name));
  });
}
