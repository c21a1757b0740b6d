// From tap to saved and painted, on a CPU slowed four times, against a bare page in the same run.

import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildVersion, launchWithProfile, serveDist } from '../tests/browser/support'
import {
  barePage,
  digitalDice,
  ENDS_TURN,
  playTurns,
  realDice,
  THREE_TURNS,
  type Subject,
} from './latency-pages'

const SLOWDOWN = 4
/** At the 95th percentile: against the bare page, and a long game against a fresh one. */
const LIMITS = { bare: 2, long: 1.5 }
/** Four players take about this many turns to reach 10,000. */
const USUAL_TURNS = 81
const LONG_TURNS = 10 * USUAL_TURNS
const BATCHES = 12
/** A quick finger: about four taps a second. */
const [PRESS_MS, BETWEEN_TAPS_MS] = [50, 150]
/** The log is kept in memory, so "flat" is that ten games' worth of it adds less than this. */
const HEAP_LIMIT = 1.5
const LAYOUTS = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 800 } }

async function timeTap(subject: Subject): Promise<void> {
  const selector = await subject.nextTap()
  const parts = ['.frame-stage', ...(ENDS_TURN.includes(selector) ? ['.frame-sheet'] : [])]
  await subject.page.waitForTimeout(BETWEEN_TAPS_MS)
  const { x, y } = await subject.probe.evaluate(
    (probe, { selector, parts }) => {
      const { x, y, width, height } = (document.querySelector(selector) as Element).getBoundingClientRect()
      probe.arm(parts)
      return { x: x + width / 2, y: y + height / 2 }
    },
    { selector, parts },
  )
  await subject.page.mouse.click(x, y, { delay: PRESS_MS })
  subject.times.push(await subject.probe.evaluate(({ result }) => result))
}

async function memoryOf({ devtools }: Subject): Promise<{ megabytes: number; nodes: number }> {
  // The first may only finish a collection that was under way, which spares what died meanwhile.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  return { megabytes: usedSize / 1e6, nodes: (await devtools.send('Memory.getDOMCounters')).nodes }
}

const percentile = ({ times }: Subject, share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN

const timesOf = (subject: Subject): string =>
  `${subject.times.length} taps, median ${percentile(subject, 0.5).toFixed(0)} ms, 95th percentile ${percentile(subject, 0.95).toFixed(0)} ms`

function claim(figures: string, ratio: number, limit: number): void {
  console.log(`  ${figures}: x${ratio.toFixed(2)}, ${ratio <= limit ? 'within' : 'OVER'} x${limit}`)
  if (!(ratio <= limit)) process.exitCode = 1
}

async function measure(bare: Subject, fresh: Subject, long: Subject, digital: Subject): Promise<void> {
  await playTurns(long, USUAL_TURNS)
  const usual = await memoryOf(long)
  await playTurns(long, LONG_TURNS - USUAL_TURNS)
  const atEnd = await memoryOf(long)

  // Turn about, so that whatever else the machine is doing falls on all alike. Slowing a tab keeps
  // a core busy, so only the one being timed is slowed.
  for (let batch = 0; batch < BATCHES; batch++) {
    for (const subject of [bare, fresh, long, digital]) {
      await subject.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
      for (let tap = 0; tap < THREE_TURNS.length; tap++) await timeTap(subject)
      await subject.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    }
  }

  const against = (subject: Subject, other: Subject): number =>
    percentile(subject, 0.95) / percentile(other, 0.95)
  console.log(`  Bare page: ${timesOf(bare)}`)
  claim(`Real dice: ${timesOf(fresh)}`, against(fresh, bare), LIMITS.bare)
  claim(`Digital dice: ${timesOf(digital)}`, against(digital, bare), LIMITS.bare)
  claim(
    `After ${LONG_TURNS} turns, against the fresh game: ${timesOf(long)}`,
    against(long, fresh),
    LIMITS.long,
  )
  const [from, to] = [usual, atEnd].map(
    ({ megabytes, nodes }) => `${megabytes.toFixed(1)} MB, ${nodes} nodes`,
  )
  claim(
    `Heap from turn ${USUAL_TURNS} to ${LONG_TURNS}, ${from} to ${to}`,
    atEnd.megabytes / usual.megabytes,
    HEAP_LIMIT,
  )
}

const folder = mkdtempSync(join(tmpdir(), 'farkle-latency-'))
const dist = process.env.FARKLE_DIST ?? join(folder, 'dist')
if (!process.env.FARKLE_DIST) buildVersion('bench', dist)
const site = await serveDist(dist)
console.log(`${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, slowed x${SLOWDOWN}`)
try {
  for (const [layout, viewport] of Object.entries(LAYOUTS)) {
    if (process.argv[2] && process.argv[2] !== layout) continue
    const subjects: Subject[] = []
    try {
      for (const [at, open] of [barePage, realDice, realDice, digitalDice].entries()) {
        // A profile on disk: without one, Chromium keeps IndexedDB in memory.
        subjects.push(
          await open(await launchWithProfile(join(folder, `${layout}-${at}`)), site.url, viewport),
        )
      }
      console.log(`${layout}, ${viewport.width} x ${viewport.height}`)
      await measure(...(subjects as [Subject, Subject, Subject, Subject]))
    } finally {
      await Promise.all(subjects.map(({ page }) => page.context().close()))
    }
  }
} finally {
  await site.close()
  rmSync(folder, { recursive: true })
}
