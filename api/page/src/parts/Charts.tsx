// Small charts, drawn as SVG.
interface Series {
  name: string;
  colour: string;
  values: readonly number[];
}

const [LEFT, WIDTH, TOP, HEIGHT] = [30, 284, 8, 94];

interface LineProps {
  label: string;
  series: Series[];
  now?: number; // the step to mark
  fromZero?: boolean;
}

export function LineChart({ label, series, now, fromZero = true }: LineProps) {
  const all = series.flatMap((each) => each.values);
  const low = Math.floor(Math.min(...all, ...(fromZero ? [0] : [])));
  const high = Math.ceil(Math.max(low + 1, ...all));
  const x = (step: number) => LEFT + (step * WIDTH) / Math.max(1, (series[0]?.values.length ?? 1) - 1);
  const y = (value: number) => TOP + HEIGHT - ((value - low) * HEIGHT) / (high - low);
  return (
    <svg class="chart" viewBox="0 0 320 110" role="img" aria-label={label}>
      {[low, high].map((value) => (
        <g key={value}>
          <line x1={LEFT} x2={LEFT + WIDTH} y1={y(value)} y2={y(value)} />
          <text x={2} y={y(value) + 3}>
            {value}
          </text>
        </g>
      ))}
      {series.map(({ name, colour, values }) => (
        <polyline key={name} class={colour} points={values.map((value, step) => `${x(step)},${y(value)}`).join(" ")} />
      ))}
      {now !== undefined && <line class="now" x1={x(now)} x2={x(now)} y1={TOP - 4} y2={TOP + HEIGHT + 4} />}
    </svg>
  );
}

export function BarChart({ label, bars, colour }: { label: string; bars: [string, number][]; colour: string }) {
  const [width, most] = [Math.min(64, 320 / bars.length), Math.max(1, ...bars.map(([, value]) => value))];
  const spoken = `${label}: ${bars.map((bar) => bar.join(" ")).join(", ")}`;
  return (
    <svg class={`chart ${colour}`} viewBox="0 0 320 110" role="img" aria-label={spoken}>
      {bars.map(([name, value], at) => {
        const [height, middle] = [(value * 80) / most, (at + 0.5) * width];
        return (
          <g key={name} text-anchor="middle">
            <rect x={middle - width * 0.3} width={width * 0.6} y={95 - height} height={height} rx={3} />
            <text x={middle} y={91 - height}>
              {value}
            </text>
            <text x={middle} y={107}>
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
