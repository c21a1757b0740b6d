import type { Rolldown } from 'vite'
import { MESSAGES } from './catalogues.ts'

/** A folder named `NAME.extra`, anywhere in the source, declares that what it holds is the extra NAME. */
const EXTRA = /(?:^|[\\/])([\w-]+)\.extra[\\/]/
/** A file that is taken whole from a package does not show who asked for it. */
const CAMERA_PACKAGE = /node_modules[\\/]@tensorflow[\\/]/
/** The chunks of `codeSplitting`. */
const GROUPS = ['home', 'engine', 'screens']

function folderFor(sources: string[]): string {
  const extra = sources
    .map((source) => (CAMERA_PACKAGE.test(source) ? 'camera' : EXTRA.exec(source)?.[1]))
    .find(Boolean)
  return extra ? `extras/${extra}` : 'assets'
}

export const isAppCode = ({ name, facadeModuleId }: Rolldown.PreRenderedChunk): boolean =>
  GROUPS.includes(name) || !!facadeModuleId?.endsWith('.html')

function chunkName(chunk: Rolldown.PreRenderedChunk): string {
  const { moduleIds } = chunk
  const misplaced = isAppCode(chunk) && moduleIds.find((id) => EXTRA.test(id))
  if (misplaced) throw new Error(`${misplaced} is part of an extra: load it with import().`)
  return `${folderFor(moduleIds)}/[name]-[hash].js`
}

/** Puts each extra's files in `extras/NAME`, which is how the service worker knows them. */
export const fileNames = {
  entryFileNames: chunkName,
  chunkFileNames: chunkName,
  assetFileNames: ({ originalFileNames }) => `${folderFor(originalFileNames)}/[name]-[hash][extname]`,
} satisfies Rolldown.OutputOptions

/** Home, the rest of the domain and the database, and the other screens. A file for each screen would weigh a fifth more when compressed. */
export const codeSplitting = {
  groups: [
    { name: 'home', tags: ['$initial'] },
    // Home replays a game whose summary is stale, and must not run the screens' code before their words are there.
    { name: 'engine', test: (id) => /[\\/]src[\\/](domain|db)[\\/]/.test(id) && !EXTRA.test(id) },
    // A group takes the packages that it imports, so one that only an extra needs stays with the extra.
    { name: 'screens', test: (id) => !EXTRA.test(id) && !MESSAGES.test(id) && !id.includes('node_modules') },
  ],
} satisfies Rolldown.OutputOptions['codeSplitting']
