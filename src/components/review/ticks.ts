const MOST_STEPS = 6
/** In steps. A win on 10,050 needs no scale to 12,000. */
const OVER_THE_TOP = 0.4

/** Round values, evenly spaced, that take in 0 and all of these, but for a little above the last. */
export function ticksFor(values: number[]): number[] {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)]
  const least = (high - low) / MOST_STEPS
  const unit = 10 ** Math.floor(Math.log10(least))
  const step = unit * ([1, 2, 2.5, 5].find((factor) => unit * factor >= least) ?? 10)
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step - OVER_THE_TOP)]
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step)
}
