import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { listPeople } from '@/db/people'
import { checkRules, cleanName, copyRules, PRESETS, startingWith, type Entrant, type Rules } from '@/domain'
import { defaultName, SETUP } from '@/text/setup'
import { useLive } from './live'
import { startGame } from './new-game'
import { useSettings } from './settings'

export type SetupKind = 'table' | 'match' | 'practice'

const FIRST_SEATS: Record<SetupKind, Entrant[]> = {
  table: [{ name: '' }, { name: '' }],
  match: [{ name: '' }, { name: '', cpu: 'medium' }],
  practice: [{ name: '' }],
}
const NAMES_OFFERED = 12

export interface LineUpForm {
  /** As typed: a seat with no name takes its default. */
  seats: ShallowRef<Entrant[]>
  rules: ShallowRef<Rules>
  names: ComputedRef<string[]>
  /** People from earlier games who are not seated. */
  remembered: ComputedRef<string[]>
  start: (starter: number) => Promise<string>
}

/** The setup screen's form. It is stored as it changes, and so is there again next time. */
export function useLineUp(kind: SetupKind): LineUpForm {
  const settings = useSettings()
  const last = settings.values[kind]
  const seats = shallowRef<Entrant[]>(last?.seats ?? FIRST_SEATS[kind])
  const rules = shallowRef(last?.rules ?? PRESETS.classic)
  const people = useLive(() => () => listPeople(db))
  const digital = kind !== 'table'

  const names = computed(() =>
    seats.value.map(({ name }, seat) => cleanName(name) || defaultName(seats.value, seat, digital)),
  )
  const remembered = computed(() => {
    const known = new Set(people.value?.map(({ name }) => name))
    return [...known]
      .filter((name) => !names.value.includes(name) && !SETUP.isDefaultName(name))
      .slice(0, NAMES_OFFERED)
  })

  watch([seats, rules], () => {
    const playable = checkRules(rules.value).length === 0 ? rules.value : settings.values[kind]?.rules
    void settings.change({ [kind]: { seats: seats.value, rules: copyRules(playable ?? PRESETS.classic) } })
  })

  function start(starter: number): Promise<string> {
    const entrants = seats.value.map((who, seat) => ({ ...who, name: names.value[seat] ?? who.name }))
    const players = startingWith(entrants, starter)
    return startGame({
      kind,
      setup: { rules: rules.value, players, dice: digital ? 'digital' : 'real', solo: kind === 'practice' },
    })
  }

  return { seats, rules, names, remembered, start }
}
