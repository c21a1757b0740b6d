import { execFileSync } from 'node:child_process'
import { build } from 'esbuild'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { availablePiggyback, DICE, openOffer } from '@/domain'
import { RELEASED } from './released-exports'

const MAIN = 'src/domain/index.ts'
const STRATEGY = 'src/domain/strategy/index.ts'

const missing = (names: string, found: string[]): string[] =>
  (names.match(/\w+/g) ?? []).filter((name) => !found.includes(name))

async function bundle(file: string): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
  })
  return { code: outputFiles[0]?.text ?? '', inputs: Object.keys(metafile.inputs) }
}

/** Bundles an entry point, and has plain Node work out an expression in which it is `domain`. */
async function inNode<T>(file: string, expression: string): Promise<T> {
  const url = `data:text/javascript;base64,${Buffer.from((await bundle(file)).code).toString('base64')}`
  const input = `import * as domain from '${url}'; console.log(JSON.stringify(${expression}))`
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' }))
}

const program = ts.createProgram(
  RELEASED.map(({ file }) => file),
  { noLib: true, types: [], module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler },
)

function typesOf(file: string): string[] {
  const checker = program.getTypeChecker()
  const source = program.getSourceFile(file)
  const module = source && checker.getSymbolAtLocation(source)
  const resolved = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  return (module ? checker.getExportsOfModule(module) : [])
    .filter((symbol) => resolved(symbol).flags & ts.SymbolFlags.Type)
    .map(({ name }) => name)
}

describe.each(RELEASED)('$file', ({ file, values, types }) => {
  it('still exports every released value, bundled for plain Node', async () => {
    expect(missing(values, await inNode(file, 'Object.keys(domain)'))).toEqual([])
  })

  it('still exports every released type', () => {
    expect(missing(types, typesOf(file))).toEqual([])
  })
})

describe('the bundles', () => {
  it('leave strategy and statistics out of the main entry point', async () => {
    const { inputs } = await bundle(MAIN)
    expect(inputs).toContain('src/domain/deprecated.ts')
    expect(inputs.filter((input) => /domain\/(strategy|stats)\//.test(input))).toEqual([])
  })

  it('solve a game in plain Node, with the WebAssembly inlined', async () => {
    const rules = await inNode(MAIN, '{ ...domain.PRESETS.classic, target: 2000 }')
    const chance = await inNode(STRATEGY, `domain.solveDuel(${JSON.stringify(rules)}).winChance(0, 0)`)
    expect(chance).toBeCloseTo(0.56426, 4)
  })
})

it('gives deprecated aliases the meaning that they had', () => {
  expect(DICE).toBe(6)
  expect(openOffer).toBe(availablePiggyback)
})
