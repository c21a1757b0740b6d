// What is sent to others is in the sender's voice, since "You win" would tell them that they had won.

import words from '@/locales/en/result.json'
import { YOU, type Named } from './format'

export const SENDER = words.sender

export const isSender = ({ name }: Named): boolean => name === YOU

export const asSent = <P extends Named>(player: P): P =>
  isSender(player) ? { ...player, name: words.sender.me } : player
