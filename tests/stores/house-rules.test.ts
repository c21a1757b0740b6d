import 'fake-indexeddb/auto'
import { expect, it } from 'vitest'
import { PRESETS } from '@/domain'
import { useHouseRules } from '@/stores/house-rules'
import { newTab } from '../support/tabs'

it('gives saved rules no name of a preset', async () => {
  newTab()
  const houseRules = useHouseRules()
  const names = () => houseRules.saved.map(({ name }) => name)
  await houseRules.save('Zilch', PRESETS.tavern)
  await expect.poll(names).toEqual(['Zilch (2)'])
  await houseRules.rename(houseRules.saved[0], 'Classic')
  await expect.poll(names).toEqual(['Classic (2)'])
})
