import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Catalogue } from './words/catalogue.ts'
import { faultsIn, unusedIn } from './words/check.ts'
import { declarationsOf } from './words/declarations.ts'

const src = process.argv[2] ?? 'src'
const files = readdirSync(src, { recursive: true, encoding: 'utf8' }).map((file) => path.join(src, file))
const sources = files
  .filter((file) => /(?<!\.d\.json)\.(ts|vue)$/.test(file))
  .map((file) => readFileSync(file, 'utf8'))

for (const file of files.filter((file) => /locales.[\w-]+.[\w-]+\.json$/.test(file))) {
  const catalogue = JSON.parse(readFileSync(file, 'utf8')) as Catalogue
  const faults = faultsIn(catalogue, path.basename(path.dirname(file)))
  if (faults.length === 0) writeFileSync(file.replace(/\.json$/, '.d.json.ts'), declarationsOf(catalogue))
  for (const fault of [...faults, ...unusedIn(catalogue, sources)]) {
    console.error(`${file}: ${fault}`)
    process.exitCode = 1
  }
}
