import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { parse } from 'vue/compiler-sfc'

const blocks = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.vue'))
  .flatMap((name) =>
    parse(readFileSync(join('src', name), 'utf8')).descriptor.styles.map((style) => ({ name, ...style })),
  )

it('scopes every style block', () => {
  expect(blocks).not.toEqual([])
  expect(blocks.filter(({ scoped }) => !scoped).map(({ name }) => name)).toEqual([])
})

it('reaches into no other component by class', () => {
  const reaching = blocks.filter(({ content }) => /:deep\([^{]*\.[a-z]/.test(content))
  expect(reaching.map(({ name }) => name)).toEqual([])
})
