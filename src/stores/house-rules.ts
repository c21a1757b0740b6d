import { defineStore } from 'pinia'
import { computed } from 'vue'
import { db } from '@/db/database'
import { deleteHouseRules, listHouseRules, putHouseRules } from '@/db/house-rules'
import type { HouseRules } from '@/db/rows'
import { randomId } from '@/device/random'
import { presetOf, rulesKey, type Rules } from '@/domain'
import { APP } from '@/text/app'
import { RULE_SETS } from '@/text/rule-sets'
import { useLive } from './live'
import { useNotices } from './notices'

export type { HouseRules } from '@/db/rows'

export const useHouseRules = defineStore('house-rules', () => {
  const notices = useNotices()
  const live = useLive(() => () => listHouseRules(db))
  const saved = computed(() => live.value ?? [])

  /** What people call these rules: a preset's name, the name they were saved under, or "House rules". */
  function nameOf(rules: Rules): string {
    const preset = presetOf(rules)
    const key = rulesKey(rules)
    if (preset) return RULE_SETS.presets[preset].name
    return saved.value.find((house) => rulesKey(house.rules) === key)?.name ?? RULE_SETS.custom
  }

  const undoBy = ({ id, name, rules }: HouseRules): Parameters<typeof notices.tell>[1] => ({
    label: APP.undo,
    run: () => void notices.attempt(() => putHouseRules(db, id, name, rules)),
  })

  /** Rules already saved under this name are replaced, which can be undone. */
  function save(name: string, rules: Rules): Promise<void> {
    const old = saved.value.find((house) => house.name === name)
    const id = old?.id ?? randomId()
    return notices.attempt(async () => {
      await putHouseRules(db, id, name, rules)
      notices.tell(old ? RULE_SETS.replaced(name) : RULE_SETS.saved(name), old && undoBy(old))
    })
  }

  function remove(house: HouseRules): Promise<void> {
    return notices.attempt(async () => {
      await deleteHouseRules(db, house.id)
      notices.tell(RULE_SETS.deleted(house.name), undoBy(house))
    })
  }

  return { saved, nameOf, save, remove }
})
