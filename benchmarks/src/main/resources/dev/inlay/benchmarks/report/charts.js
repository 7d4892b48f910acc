'use strict';

// Each chart is a function from its data, and its width, to ECharts' options.

const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const colourOf = (index) => token(`series-${index}`);
const digits = (value) => Number(value.toPrecision(3));

function duration(nanos) {
  const unit = Math.max(0, Math.min(3, Math.floor(Math.log10(nanos) / 3 + 1e-9)));
  return `${digits(nanos / 1000 ** unit)} ${['ns', 'µs', 'ms', 's'][unit]}`;
}

function axis(options) {
  return {
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: token('rule') } },
    ...options,
    axisLabel: { color: token('muted'), hideOverlap: true, ...options.axisLabel },
  };
}

// The finest round values between two logarithms, of which no two are closer than a gap.
function ticksBetween(min, max, gap) {
  const choices = [[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];
  const narrowest = (steps) => Math.min(...steps.map((step, i) => Math.log10((steps[i + 1] ?? 10) / step)));
  const steps = choices.find((choice) => narrowest(choice) >= gap) ?? [1];
  const stride = Math.ceil(gap);
  const ticks = [];
  for (let power = stride * Math.floor(min / stride); power <= max; power += stride) {
    ticks.push(...steps.map((step) => power + Math.log10(step)));
  }
  return ticks.filter((at) => min <= at && at <= max);
}

// An axis of logarithms, with room for so many labels. ECharts' own has ticks only at powers of ten.
function logAxis(values, format, room) {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(Math.log10);
  const margin = Math.max(0.07, (most - least) * 0.06);
  const [min, max] = [least - margin, most + margin];
  const ticks = ticksBetween(min, max, (max - min) / Math.max(2, room));
  return {
    axis: axis({ type: 'value', min, max, axisLabel: { show: false }, splitLine: { show: false } }),
    // The ticks are drawn as mark lines, of a series that has nothing else.
    ruler: (direction, labelled = true) => ({
      type: 'line',
      data: [],
      markLine: {
        silent: true,
        symbol: 'none',
        precision: 6,
        lineStyle: { type: 'solid', color: token('rule') },
        label: { show: labelled, position: 'start', color: token('muted'), formatter: ({ data }) => data.name },
        data: ticks.map((at) => ({ [direction]: at, name: format(10 ** at) })),
      },
    }),
  };
}

// A line between two points of each item, for confidence intervals.
function whiskers(data, colour) {
  return {
    type: 'custom',
    z: 6,
    silent: true,
    clip: true,
    data,
    encode: { x: [0, 2], y: [1, 3] },
    renderItem: (_, api) => {
      const [x1, y1] = api.coord([api.value(0), api.value(1)]);
      const [x2, y2] = api.coord([api.value(2), api.value(3)]);
      return { type: 'line', shape: { x1, y1, x2, y2 }, style: { stroke: colour, lineWidth: 3, opacity: 0.45 } };
    },
  };
}

function speedUps({ colour, points }, width) {
  // An interval may be open, or far wider than the rest; it then runs to the edge.
  const ends = points.flatMap((p) => [Math.max(p.low, p.value / 2), Math.min(Number(p.high), p.value * 2)]);
  const names = Math.min(width * 0.36, 8 + 7 * Math.max(...points.map((p) => p.name.length)));
  const figures = points.some((p) => p.isNoise) ? 88 : 52;
  const scale = logAxis([1, ...ends], (x) => `${digits(x)}×`, (width - names - figures) / 38);
  const place = (value) => Math.max(scale.axis.min, Math.min(scale.axis.max, Math.log10(Number(value))));
  const rows = points.toReversed();
  const fit = (name) => (name.length * 6.6 <= names ? name : `…${name.slice(1 - Math.floor(names / 6.6))}`);
  const labels = (text, options) =>
    axis({
      type: 'category',
      data: rows.map((p) => ({ value: text(p), textStyle: { fontWeight: p.isMean ? 'bold' : 'normal' } })),
      ...options,
      axisLabel: { color: token('text'), interval: 0, hideOverlap: false },
    });
  const ruler = scale.ruler('xAxis');
  ruler.markLine.data.filter((tick) => tick.xAxis === 0).forEach((tick) => (tick.lineStyle = { color: token('muted') }));
  return {
    height: 34 + rows.length * 24,
    grid: { left: names + 6, right: figures, top: 8, bottom: 24 },
    xAxis: scale.axis,
    yAxis: [
      labels((p) => fit(p.name)),
      labels((p) => `${p.text.split('x')[0]}×${p.isNoise ? ' noise' : ''}`, { position: 'right' }),
    ],
    series: [
      ruler,
      whiskers(rows.map((p, row) => [place(p.low), row, place(p.high), row]), colourOf(colour)),
      {
        type: 'scatter',
        z: 7,
        data: rows.map((p, row) => ({
          value: [place(p.value), row],
          tip: `${p.name}\n${p.text}`,
          symbol: p.isMean ? 'diamond' : 'circle',
          symbolSize: p.isMean ? 14 : 8,
          itemStyle: { opacity: 1, color: p.isNoise ? token('card') : colourOf(colour), borderColor: colourOf(colour), borderWidth: 2 },
        })),
      },
    ],
  };
}

function sweep(points) {
  const settings = [...new Set(points.map((p) => p.setting))];
  const kinds = [...new Set(points.map((p) => p.kind))];
  const ends = ({ time }) => [Math.max(time.value - time.error, time.value / 2), time.value + time.error];
  const scale = logAxis(points.flatMap(ends), duration, 10);
  const column = (p) => settings.indexOf(p.setting);
  return {
    grid: { left: 58, right: 12, top: 30, bottom: 24 },
    legend: { top: 2, data: kinds, textStyle: { color: token('muted') } },
    xAxis: axis({ type: 'category', data: settings.map((setting) => setting.replace(/^.*=/, '')) }),
    yAxis: scale.axis,
    series: [
      scale.ruler('yAxis'),
      ...kinds.flatMap((kind, index) => {
        const own = points.filter((p) => p.kind === kind);
        const color = colourOf((index + 1) % 7);
        const data = own.map((p) => ({
          value: [column(p), Math.log10(p.time.value)],
          tip: `${kind} ${p.setting}\n${duration(p.time.value)}`,
        }));
        return [
          { name: kind, type: 'line', z: 7, symbol: 'circle', symbolSize: 8, color, data },
          whiskers(own.map((p) => ends(p).flatMap((end) => [column(p), Math.log10(end)])), color),
        ];
      }),
    ],
  };
}

const EVENTS = { compilations: 'compile', deoptimisations: 'deopt', collections: 'collect' };

function curves(tiers, width) {
  const forks = tiers.flatMap((tier) => tier.forks);
  const samples = forks.flatMap((fork) => fork.curve);
  const marked = tiers.filter((tier) => tier.forks.some((fork) => fork.events.length > 0));
  const moments = [...samples, ...forks.flatMap((fork) => fork.events)].map((each) => each.seconds);
  const starts = forks.map((fork) => fork.startupSeconds);
  const time = logAxis([...moments, ...starts], (seconds) => `${digits(seconds)} s`, (width - 70) / 40);
  const speed = logAxis(samples.map((sample) => sample.nanosPerOperation), duration, 9);
  const strip = marked.length === 0 ? 0 : 3 * Math.max(16, 5 * marked.length + 8);
  const below = { xAxisIndex: 1, yAxisIndex: 1 };
  return {
    height: 210 + strip,
    grid: [
      { left: 58, right: 12, top: 20, bottom: 28 + strip },
      { left: 58, right: 12, height: strip, bottom: 22 },
    ],
    xAxis: [time.axis, { ...time.axis, gridIndex: 1 }],
    yAxis: [
      speed.axis,
      axis({
        type: 'category',
        gridIndex: 1,
        show: strip > 0,
        data: Object.values(EVENTS).toReversed(),
        axisLabel: { fontSize: 11, interval: 0, hideOverlap: false },
      }),
    ],
    series: [
      speed.ruler('yAxis'),
      time.ruler('xAxis', strip === 0),
      ...(strip > 0 ? [{ ...time.ruler('xAxis'), ...below }] : []),
      ...tiers.flatMap(linesOf),
      ...marked.map((tier, index) => ({ ...marksOf(tier, index, marked.length), ...below })),
    ],
  };
}

function linesOf({ tier, colour, forks, steady, payOff }) {
  const color = colourOf(colour);
  const lines = forks.map((fork, index) => {
    const settled = steady[index] > 0 ? fork.curve.find((sample) => sample.seconds > steady[index]) : null;
    return {
      type: 'line',
      z: 7,
      color,
      symbol: 'circle',
      symbolSize: 2,
      showAllSymbol: true,
      lineStyle: { width: forks.length > 1 ? 1.2 : 1.8 },
      data: fork.curve.map((sample) => ({
        value: [Math.log10(sample.seconds), Math.log10(sample.nanosPerOperation)],
        tip: `${tier}, at ${digits(sample.seconds)} s\n${duration(sample.nanosPerOperation)}`,
        ...(sample === settled && { symbolSize: 9, itemStyle: { color: token('card'), borderColor: color, borderWidth: 2 } }),
      })),
    };
  });
  if (payOff > 0) {
    lines[0].markLine = {
      silent: true,
      symbol: 'none',
      precision: 6,
      label: { formatter: 'pays off', color, fontSize: 11, distance: 2 },
      data: [{ xAxis: Math.log10(payOff) }],
    };
  }
  return lines;
}

function marksOf({ tier, colour, forks }, index, count) {
  const height = count === 1 ? 10 : 5;
  return {
    type: 'scatter',
    z: 7,
    color: colourOf(colour),
    symbol: 'rect',
    symbolSize: [2.5, height],
    symbolOffset: [0, (index - (count - 1) / 2) * height],
    data: forks.flatMap((fork) =>
      fork.events.flatMap((event) =>
        Object.entries(EVENTS)
          .filter(([kind]) => event[kind] > 0)
          .map(([kind, row]) => ({
            value: [Math.log10(event.seconds), row],
            tip: `${tier}, at ${digits(event.seconds)} s\n${kind}: ${event[kind].toLocaleString('en')}`,
          })),
      ),
    ),
  };
}

const CHARTS = { speedUps, sweep, curves };
