// Compiles the solver's kernel and inlines it, so that building the app needs no compiler.
import { readFile, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'

const DUEL = new URL('../src/domain/strategy/duel/', import.meta.url)

/** The kernel's source, compiled, in base 64. */
export async function compileKernel(): Promise<string> {
  const source = await readFile(new URL('kernel.as', DUEL), 'utf8')
  const { binary, error, stderr } = await asc.compileString(source, {
    optimizeLevel: 3,
    runtime: 'stub',
    enable: ['simd'],
    importMemory: true,
    noAssert: true,
  })
  if (!binary) throw new Error(`The kernel does not compile:\n${stderr.toString()}`, { cause: error })
  return Buffer.from(binary).toString('base64')
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const banner = '// Built from kernel.as by `npm run build:wasm`. Do not edit.'
  await writeFile(
    new URL('kernel-bytes.ts', DUEL),
    `${banner}\nexport const KERNEL_BYTES =\n  '${await compileKernel()}'\n`,
  )
}
