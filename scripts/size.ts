import { checkBuild } from './build/budget.ts'

const { figures, extras, problems } = checkBuild(process.env.FARKLE_DIST ?? 'dist')
const size = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB gzipped`

for (const { name, bytes, limit } of figures) {
  console.log(`${name}: ${size(bytes)}, of ${limit / 1000} kB`)
}
console.log(`Extras: ${extras.map(({ name, bytes }) => `${name} ${size(bytes)}`).join(', ') || 'none'}`)
for (const problem of problems) console.error(problem)
process.exitCode = problems.length > 0 ? 1 : 0
