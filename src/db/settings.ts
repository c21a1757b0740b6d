import * as v from 'valibot'
import { MAX_PLAYERS, RULES_SHAPE, STRENGTHS } from '@/domain'
import type { Database } from './database'

export const THEMES = ['system', 'light', 'dark'] as const
export const CPU_SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const
export type CpuSpeed = (typeof CPU_SPEEDS)[number]

const off = v.fallback(v.boolean(), false)

/** The setup screen as it was last left. */
const lineUp = v.fallback(
  v.nullable(
    v.object({
      seats: v.pipe(
        v.array(
          v.object({
            name: v.string(),
            person: v.exactOptional(v.string()),
            cpu: v.exactOptional(v.picklist(STRENGTHS)),
          }),
        ),
        v.minLength(1),
        v.maxLength(MAX_PLAYERS),
      ),
      rules: RULES_SHAPE,
    }),
  ),
  null,
)

/** A setting that is missing or unreadable takes its default. */
export const SETTINGS_SCHEMA = v.object({
  theme: v.fallback(v.picklist(THEMES), 'system'),
  largeText: off,
  keepAwake: v.fallback(v.boolean(), true),
  speech: off,
  sound: off,
  vibration: off,
  coach: off,
  practiceCoach: v.fallback(v.boolean(), true),
  winChances: off,
  keypad: off,
  cpuSpeed: v.fallback(v.picklist(CPU_SPEEDS), 'normal'),
  lastBackupAt: v.fallback(v.nullable(v.number()), null),
  table: lineUp,
  match: lineUp,
  practice: lineUp,
})

export type Settings = v.InferOutput<typeof SETTINGS_SCHEMA>

export const DEFAULT_SETTINGS: Settings = v.parse(SETTINGS_SCHEMA, {})

export async function loadSettings(db: Database): Promise<Settings> {
  const rows = await db.read(() => db.settings.toArray())
  return v.parse(SETTINGS_SCHEMA, Object.fromEntries(rows.map(({ key, value }) => [key, value])))
}

export async function saveSettings(db: Database, changes: Partial<Settings>): Promise<void> {
  await db.write(() => db.settings.bulkPut(Object.entries(changes).map(([key, value]) => ({ key, value }))))
}
