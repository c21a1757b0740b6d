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
  locales: [],
  text: ['domain', 'locales'],
  'open-game': ['domain'],
  stores: ['domain', 'db', 'device', 'workers', 'text', 'open-game'],
  composables: ['domain', 'db', 'device', 'workers', 'text', 'stores'],
  components: ['domain', 'text'],
  views: ['domain', 'device', 'stores', 'composables', 'components', 'text'],
}
/**
 * The folders whose types it may name besides. Wording has to name the codes that it puts into sentences.
 * @type {Record<string, string[]>}
 */
const MAY_NAME = {
  text: ['db', 'device', 'workers', 'stores', 'composables', 'components'],
  'open-game': ['db'],
  views: ['db'],
}
const DOMAIN_PACKAGES = /^(valibot$|@noble\/hashes\/)/
const DOMAIN_ENTRY_POINTS = /^domain(\/[^/]+)?$|^domain\/strategy\/move$/

/** @param {string} file */
const withinSrc = (file) => path.relative(SRC, file).replaceAll(path.sep, '/')

/**
 * Why an import is not allowed, or null if it is.
 * @param {string} file
 * @param {string} source
 * @param {{ typesOnly: boolean, passesOn: boolean }} how
 * @returns {string | null}
 */
function objection(file, source, { typesOnly, passesOn }) {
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
  if (passesOn) return `Import from ${to} where it is needed: a re-export would hide the direction.`
  if (to === 'domain' && !DOMAIN_ENTRY_POINTS.test(target))
    return `${source} is not one of the domain's entry points.`

  const allowed = MAY_IMPORT[from]
  if (!allowed || allowed.includes(to)) return null
  if (typesOnly && MAY_NAME[from]?.includes(to)) return null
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
      const message = objection(context.filename, source, {
        typesOnly: (node.importKind ?? node.exportKind) === 'type',
        passesOn: node.type.startsWith('Export'),
      })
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
