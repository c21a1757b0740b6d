// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { h, nextTick, shallowRef, type VNode } from 'vue'
import { createApp } from '@/device/renderer'

async function changed(from: string | VNode[], to: string) {
  const content = shallowRef(from)
  const root = document.createElement('div')
  createApp({ render: () => h('p', content.value) }).mount(root)
  const line = root.querySelector('p') as Element
  const before = line.firstChild
  content.value = to
  await nextTick()
  return { html: line.innerHTML, nodes: line.childNodes.length, inPlace: line.firstChild === before }
}

it.each([
  ['words for words', '400', '550', { html: '550', nodes: 1, inPlace: true }],
  ['words for markup', 'Ana', '<b>Ben</b>', { html: '&lt;b&gt;Ben&lt;/b&gt;', nodes: 1, inPlace: true }],
  ['words for none, leaving it :empty', '400', '', { html: '', nodes: 0, inPlace: false }],
  ['none for words', '', '400', { html: '400', nodes: 1, inPlace: false }],
  ['elements for words', [h('b', 'Ana'), h('b', 'Ben')], 'Cy', { html: 'Cy', nodes: 1, inPlace: false }],
])('changes %s', async (_, from, to, expected) => {
  expect(await changed(from, to)).toEqual(expected)
})
