/* eslint-disable no-restricted-globals -- Dates are only worked with here, and the clock is never read. */

import { dayOf, daysAfter, type Day } from '../days'
import type { Score } from './score'

/** From the first day to the last, both included. An end that is left out is open. */
export interface Period {
  from?: Day | undefined
  to?: Day | undefined
  /** As in a season, a game that begins soon after midnight belongs to the evening before. */
  byEvenings?: boolean
}

export const LAST_DAY = '9999-12-31'

/** Whether the text is a day that the calendar has. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text

export const isBackwards = ({ from, to }: Period): boolean => !!from && !!to && to < from

/** The hour at which the evening before is over. */
export const EVENING_ENDS_AT = 4

const timeOn = (day: Day, hour = 0): number => new Date(`${day}T0${hour}:00`).getTime()

/** The day whose evening a time belongs to. */
export const eveningOf = (time: number): Day =>
  new Date(time).getHours() < EVENING_ENDS_AT ? daysAfter(dayOf(time), -1) : dayOf(time)

/** The earliest time that belongs to the same evening as this one. */
export function startOfEvening(time: number): number {
  const date = new Date(time)
  date.setHours(date.getHours() - EVENING_ENDS_AT)
  return date.setHours(EVENING_ENDS_AT, 0, 0, 0)
}

export const isSameEvening = (one: number, other: number): boolean =>
  startOfEvening(one) === startOfEvening(other)

export const dateOf = ({ day, time }: Score): Day => day ?? dayOf(time)

/** The earliest first. Within a day they go by when they were begun or entered, as in History. */
export function inOrderOfPlay(scores: Score[]): Score[] {
  const days = new Map<Day, [start: number, end: number]>()
  function within(day: Day, time: number): number {
    const [start, end] = days.get(day) ?? [timeOn(day), timeOn(daysAfter(day, 1)) - 1]
    days.set(day, [start, end])
    return Math.min(Math.max(start, time), end)
  }
  return scores
    .map((score) => ({ score, at: score.day ? within(score.day, score.time) : score.time }))
    .sort((a, b) => a.at - b.at || a.score.time - b.score.time || (a.score.id < b.score.id ? -1 : 1))
    .map(({ score }) => score)
}

export function scoresIn(scores: Score[], { from, to, byEvenings }: Period): Score[] {
  const hour = byEvenings ? EVENING_ENDS_AT : 0
  const start = from ? timeOn(from, hour) : -Infinity
  const end = to ? new Date(timeOn(to, hour)) : null
  const stop = end ? end.setDate(end.getDate() + 1) : Infinity
  return scores.filter(({ day, time }) =>
    day ? (!from || day >= from) && (!to || day <= to) : time >= start && time < stop,
  )
}

export type Stage = 'to-come' | 'running' | 'over'

/** A season runs until its last evening is over. */
export function stageOf({ from, to }: Period, now: number): Stage {
  const evening = eveningOf(now)
  if (from && evening < from) return 'to-come'
  return to && evening > to ? 'over' : 'running'
}
