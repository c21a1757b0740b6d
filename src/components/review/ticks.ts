const MOST_STEPS = 6

/** Round values, evenly spaced, that take in 0 and all of these. */
export function ticksFor(values: number[]): number[] {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)]
  const least = (high - low) / MOST_STEPS
  const unit = 10 ** Math.floor(Math.log10(least))
  const step = unit * ([1, 2, 2.5, 5].find((factor) => unit * factor >= least) ?? 10)
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)]
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step)
}
