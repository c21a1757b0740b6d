<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import type { Face } from '@/domain'
import { drawCube, drawShadow, type DieColours } from './draw-cube'
import { easeOut, poseAt, THROW_MS, type Pose, type Spot } from './throw'

export interface Throw {
  dice: { face: Face; spot: Spot }[]
  /** The dice just kept, where they lay. They slide to the elements that `railDice` gives. */
  kept: { face: Face; spot: Spot }[]
}

/** The picture of a throw. The dice that people tap are buttons, which take its place when it is over. */
const props = defineProps<{
  thrown: Throw | null
  width: number
  height: number
  railDice: () => Element[]
}>()

const SLIDE_MS = 280

const canvas = useTemplateRef('canvas')
const density = Math.min(2, devicePixelRatio)
let flight: { start: number; colours?: DieColours; rail?: Spot[] } | null = null

function coloursOf(element: Element): DieColours {
  const style = getComputedStyle(element)
  const [ivory = '', edge = '', pip = '', one = ''] = ['ivory', 'ivory-edge', 'pip', 'pip-one'].map((name) =>
    style.getPropertyValue(`--${name}`),
  )
  return { ivory, edge, pip, one }
}

function railSpots(within: Element): Spot[] {
  const origin = within.getBoundingClientRect()
  return props.railDice().map((die) => {
    const { x, y, width: size } = die.getBoundingClientRect()
    return { x: x - origin.x + size / 2, y: y - origin.y + size / 2, size, turn: 0 }
  })
}

function sliding(from: Spot, to: Spot = from, share: number): Pose {
  const between = (part: keyof Spot): number => from[part] + (to[part] - from[part]) * easeOut(share)
  return { x: between('x'), y: between('y'), size: between('size'), turn: between('turn'), roll: 0, lift: 0 }
}

/** Wipes the canvas, and gives the pen to draw on it in CSS pixels. */
function cleanPen(): CanvasRenderingContext2D | null | undefined {
  const pen = canvas.value?.getContext('2d')
  pen?.setTransform(density, 0, 0, density, 0, 0)
  pen?.clearRect(0, 0, props.width, props.height)
  return pen
}

function draw({ timestamp }: { timestamp: number }): void {
  const [element, { thrown, width }] = [canvas.value, props]
  if (!element || !thrown) return
  // The rail is measured in the second frame, once it has been laid out.
  if (flight) flight.rail ??= railSpots(element)
  const { start, rail } = (flight ??= { start: timestamp })
  const ms = timestamp - start
  const dice = [
    ...thrown.kept.map(({ face, spot }, at) => ({ face, pose: sliding(spot, rail?.[at], ms / SLIDE_MS) })),
    ...thrown.dice.map(({ face, spot }) => ({ face, pose: poseAt(spot, width, ms / THROW_MS) })),
  ].filter(({ pose }) => pose.x > -pose.size / 2)
  // Thrown dice begin out of sight, so the frame that the tap waits for may have nothing to draw.
  const pen = dice.length > 0 && cleanPen()
  if (!pen) return
  const colours = (flight.colours ??= coloursOf(element))
  for (const { pose } of dice) drawShadow(pen, pose)
  for (const { face, pose } of dice) drawCube(pen, pose, face, colours)
}

const frames = useRafFn(draw, { immediate: false })
watch(
  () => props.thrown,
  (thrown) => {
    if (flight) cleanPen()
    flight = null
    if (thrown) frames.resume()
    else frames.pause()
  },
)
</script>

<template>
  <canvas
    ref="canvas"
    :class="{ idle: !thrown }"
    :width="width * density"
    :height="height * density"
    aria-hidden="true"
  />
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  pointer-events: none;
}

.idle {
  visibility: hidden;
}
</style>
