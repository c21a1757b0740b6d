import { readdirSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const components = readdirSync(fileURLToPath(new URL('../../src', import.meta.url)), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((file) => file.endsWith('.vue'))
  .map((file) => `src/${file.replaceAll(path.sep, '/')}`)
  .sort()

/** The id that scopes a component's styles. It stands in every selector, and a hash does not compress. */
export function scopeId(
  file: string,
  _source: string,
  _isProduction: boolean | undefined,
  hash: (text: string) => string,
): string {
  const at = components.indexOf(file)
  // A component that was added while the development server runs is not in the list.
  return at < 0 ? hash(file) : at.toString(36)
}
