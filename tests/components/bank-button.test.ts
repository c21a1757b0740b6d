// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { assert, describe, expect, it } from 'vitest'
import BankButton from '@/components/game/BankButton.vue'
import { apply, newGame, playerUp, PRESETS, type Game, type Refusal } from '@/domain'
import { after, total } from '../support/moves'

const start = newGame({ rules: PRESETS.classic, players: ['Christabel Montague', 'Ben'] })

function words(game: Game, value: number, refusal: Refusal | null = null): string[] {
  const player = playerUp(game)
  assert(player)
  const button = mount(BankButton, { props: { game, player, value, refusal } })
  return button.findAll('span, small').map((part) => part.text())
}

describe('the Bank button', () => {
  it('names the player, also while there is nothing to bank', () => {
    expect(words(start, 400)).toEqual(['Bank 400', 'for Christabel…'])
    expect(words(start, 0, { code: 'nothing-to-bank' })).toEqual(['Bank', 'for Christabel…'])
  })

  it('tells someone who typed 35 that points go in 50s', () => {
    const banked = apply(start, total(35))
    assert(!banked.ok)
    expect(words(start, 35, banked.refusal)).toEqual(['Bank 35', 'Points go in steps of 50'])
  })

  it('keeps the part of a long name that tells it from another', () => {
    const alike = newGame({ rules: start.rules, players: ['Christopher Robin', 'Christopher Lee'] })
    expect([alike, after(alike, total(50))].map((game) => words(game, 400)[1])).toEqual([
      'for Christ…Robin',
      'for Christop…Lee',
    ])
  })

  it('offers no lead to someone who has it already', () => {
    const rounds = newGame({ rules: { ...start.rules, rounds: 2 }, players: ['Ana', 'Ben'] })
    expect(words(after(rounds, total(100), total(900), total(100)), 200)[1]).toBe('for Ben')
  })

  it.each([
    [900, 'for Ben · 400 short'],
    [1300, 'for Ben · ties'],
    [1350, 'for Ben · takes the lead'],
  ])('says what %d would mean in the final turns', (value, outlook) => {
    const chasing = after(start, total(9000), total(9200), total(1500))
    expect(words(chasing, value)[1]).toBe(outlook)
  })
})
