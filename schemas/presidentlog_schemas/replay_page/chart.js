// Small charts, drawn as SVG.
import { h } from "./dom.js";

/** Each series has a name and values. `now` marks one step. */
export function lineChart(label, series, now = null) {
  const all = series.flatMap((each) => each.values);
  const [low, high] = [Math.floor(Math.min(0, ...all)), Math.ceil(Math.max(1, ...all))];
  const x = (step) => 22 + (step * 292) / Math.max(1, series[0].values.length - 1);
  const y = (value) => 102 - ((value - low) * 94) / (high - low);
  return [
    h("svg.chart", { viewBox: "0 0 320 110", role: "img", "aria-label": label },
      [low, high].map((value) => [h("line", { x1: 22, x2: 314, y1: y(value), y2: y(value) }), h("text", { x: 2, y: y(value) + 3 }, value)]),
      series.map(({ values }, at) => h(`polyline.s${at % 8}`, { points: values.map((value, step) => `${x(step)},${y(value)}`).join(" "), "stroke-dasharray": at < 8 ? null : "4 3" })),
      now != null && h("line.now", { x1: x(now), x2: x(now), y1: 4, y2: 106 })),
    series.length > 1 && h(".row", series.map(({ name }, at) => h("small", h(`b.s${at % 8}`, at < 8 ? "━ " : "┅ "), name))),
  ];
}

export function barChart(label, names, values) {
  const [width, most] = [320 / values.length, Math.max(...values)];
  return h("svg.chart", { viewBox: "0 0 320 110", role: "img", "aria-label": `${label}: ${names.map((name, at) => `${name} ${values[at]}`).join(", ")}` },
    values.map((value, at) => {
      const [height, middle] = [(value * 80) / most, { x: (at + 0.5) * width, "text-anchor": "middle" }];
      return [h("rect", { x: (at + 0.2) * width, width: width * 0.6, y: 95 - height, height, rx: 2 }),
        h("text", { ...middle, y: 91 - height }, value), h("text", { ...middle, y: 107 }, names[at])];
    }));
}
