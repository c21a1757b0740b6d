// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import LuckCard from '@/components/review/LuckCard.vue'

it.each([
  [3, 2, 10, ['Luck and skill']],
  [0, 12, 10, ['Skill']],
  [0, 2, 10, []],
])(
  'with %i rolls and %i choices judged, and %i turns typed, is headed %j',
  (rolls, decisions, typed, title) => {
    const verdict = { player: { name: 'Ana' }, rolls, decisions, best: 1, luck: 0, error: 0 }
    const review = { verdicts: [verdict], leftOut: { typed }, forPoints: false }
    const card = mount(LuckCard, { props: { review, farkles: [] } })
    expect(card.findAll('h2').map((heading) => heading.text())).toEqual(title)
  },
)
