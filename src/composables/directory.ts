import { randomId } from '@/device/random'
import type { Directory, Person } from '@/domain/people'
import { SETUP } from '@/text/setup'

export const directoryOf = (people: Person[]): Directory => ({
  people,
  isGuestName: SETUP.isGuestName,
  newId: randomId,
})
