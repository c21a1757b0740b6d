import path from 'node:path'
import { fileURLToPath } from 'node:url'

const SRC = fileURLToPath(new URL('../../src', import.meta.url))

/**
 * What each folder of src may import besides itself. Files directly in src wire the app together,
 * and may import any folder.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  domain: [],
  db: ['domain'],
  device: ['domain'],
  workers: ['domain'],
  text: ['domain'],
  stores: ['domain', 'db', 'device', 'workers', 'text'],
  components: ['domain', 'text'],
  views: ['domain', 'device', 'stores', 'components', 'text'],
}
/** Wording has to name the codes that it puts into sentences, wherever they are declared. */
const TEXT_MAY_NAME = ['db', 'device', 'workers', 'stores', 'components']
const DOMAIN_PACKAGES = /^(valibot$|@noble\/hashes\/)/
const DOMAIN_DOORS = /^domain(\/[^/]+)?$|^domain\/strategy\/move$/

/** @param {string} file */
const withinSrc = (file) => path.relative(SRC, file).replaceAll(path.sep, '/')

/**
 * Why an import is not allowed, or null if it is.
 * @param {string} file
 * @param {string} source
 * @param {boolean} typesOnly
 * @returns {string | null}
 */
function objection(file, source, typesOnly) {
  const [from = ''] = withinSrc(file).split('/')
  const aliased = source.startsWith('@/')
  if (!aliased && !source.startsWith('.')) {
    return from === 'domain' && !DOMAIN_PACKAGES.test(source) ? `The domain may not import ${source}.` : null
  }
  if (from === 'domain' && aliased) return 'The domain is also bundled without Vite: use a relative path.'

  const resolved = aliased ? path.join(SRC, source.slice(2)) : path.resolve(path.dirname(file), source)
  const target = withinSrc(resolved).replace(/(\/index)?(\.ts)?(\?.*)?$/, '')
  const [to = ''] = target.split('/')
  if (to === from) return null
  if (to === 'domain' && !DOMAIN_DOORS.test(target)) return `${source} is not one of the domain's doors.`

  const allowed = MAY_IMPORT[from]
  if (!allowed || allowed.includes(to)) return null
  if (from === 'text' && typesOnly && TEXT_MAY_NAME.includes(to)) return null
  if (to === 'styles' && (from === 'views' || from === 'components')) return null
  return `Imports run one way: ${from} may not import ${to}.`
}

/** @type {import('eslint').Rule.RuleModule} */
export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /** @param {import('eslint').Rule.Node & { source?: unknown, importKind?: string, exportKind?: string }} node */
    function check(node) {
      const source = /** @type {{ value?: unknown } | null | undefined} */ (node.source)?.value
      if (typeof source !== 'string') return
      const message = objection(context.filename, source, (node.importKind ?? node.exportKind) === 'type')
      if (message) context.report({ node, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
