import { checkBuild } from './build/budget.ts'

const { figures, problems } = checkBuild(process.env.FARKLE_DIST ?? 'dist')

for (const { name, bytes, limit } of figures) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB gzipped, of ${limit / 1000} kB`)
}
for (const problem of problems) console.error(problem)
process.exitCode = problems.length > 0 ? 1 : 0
