package dev.inlay.launcher.tools;

/** The page that draws a {@link FlameGraph}. It needs no network. */
final class FlameGraphPage {
  // A constant, since a host in the C locale finds no resource in a jar with an accent in its path.
  static final String HTML =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>Inlay profile</title>
      <style>
        :root { color-scheme: light dark; print-color-adjust: exact; }
        body { margin: 1rem; font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
        h1 { margin: 0; font-size: 1.3rem; }
        p { margin: 0.4rem 0; }
        input { width: 12rem; margin-left: 0.5rem; font: inherit; }
        #keys span { display: inline-block; margin-right: 0.3rem; padding: 0 0.5rem; border-radius: 3px; }
        #graph { position: relative; margin-top: 0.8rem; }
        #graph button { position: absolute; height: 19px; padding: 0; border: 0; box-shadow: inset -1px -1px Canvas;
          font: 12px system-ui, sans-serif; text-align: left; text-indent: 3px; white-space: nowrap; overflow: hidden; cursor: pointer; }
        #graph button, #keys span { color: #14181f; }
        #graph .faded { opacity: 0.3; }
        .interpreted { background: #f2b84b; }
        .compiled { background: #4fc79f; }
        .inlined { background: #a9e4e0; }
        .native { background: #e3a0c6; }
        .other { background: #c5cbd4; }
      </style>
      <h1></h1>
      <p id="about"></p>
      <p id="keys"></p>
      <div id="graph"></div>
      <script>
        'use strict';
        const { title, period, boxes } = {{data}};
        const [[, , , , total]] = boxes;
        const percent = (samples) => `${(100 * samples / Math.max(1, total)).toFixed(1)}%`;
        const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
        const [about, keys, graph] = ['about', 'keys', 'graph'].map((id) => document.getElementById(id));
        document.querySelector('h1').textContent = title;
        about.textContent = `${total} samples of running threads, at least ${period} ms apart. `
          + 'A method is below its caller, and as wide as its time. Click one to zoom.';

        // A tier's share is the time in its own frames, less that in their callees.
        const own = { interpreted: 0, compiled: 0, inlined: 0, native: 0, other: 0 };
        const path = [];
        for (const [, tier, depth, , samples] of boxes) {
          path[depth] = tier;
          own[tier] += samples;
          own[path[depth - 1] ?? 'other'] -= samples;
        }
        for (const tier of ['interpreted', 'compiled', 'inlined', 'native']) {
          add(keys, 'span', { className: tier, textContent: `${tier} ${percent(own[tier])}` });
        }
        const search = add(keys, 'input', { type: 'search', placeholder: 'Find a method', ariaLabel: 'Find a method' });

        function draw(left, width) {
          graph.replaceChildren();
          const pixels = graph.clientWidth;
          let deepest = 0;
          for (const [name, tier, depth, start, samples] of boxes) {
            const from = Math.max(start, left);
            const shown = (Math.min(start + samples, left + width) - from) / width;
            if (shown > 0.001) {
              const box = add(graph, 'button', {
                className: name.includes(search.value) ? tier : `${tier} faded`,
                textContent: shown * pixels < 24 ? '' : name.split('.').slice(-2).join('.'),
                title: `${name}\\n${tier}, ${samples} samples, ${percent(samples)}`,
                onclick: () => draw(start, samples),
              });
              Object.assign(box.style, { top: `${19 * depth}px`, left: `${100 * (from - left) / width}%`, width: `${100 * shown}%` });
              deepest = Math.max(deepest, depth);
            }
          }
          graph.style.height = `${19 * (deepest + 1)}px`;
          search.oninput = () => draw(left, width);
        }
        draw(0, total);
      </script>
      </html>
      """;

  private FlameGraphPage() {}
}
