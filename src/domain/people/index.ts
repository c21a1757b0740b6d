// Who is who from one game to the next.

export * from './looks'
export * from './merges'
export * from './old-names'
export * from './person'
export * from './seating'
export * from './seat-changes'
export * from './wardrobe'
