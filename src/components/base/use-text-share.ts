import { useResizeObserver } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'

let pen: CanvasRenderingContext2D | null | undefined

/** On a canvas, since to measure the page would lay it out in the middle of a tap. */
function widthIn(font: string, text: string): number {
  pen ??= document.createElement('canvas').getContext('2d')
  if (!pen) return 0
  pen.font = font
  // The page gives every digit the same width.
  return pen.measureText(text.replace(/\d/g, '0')).width
}

/**
 * How much of a `line` a text would take: over 1 if it is too long, and 0 without a line that is laid out.
 * The line's width must not depend on which text is then shown. So many pixels of it are kept `spare`.
 */
export function useTextShare(
  line: Readonly<Ref<HTMLElement | null | undefined>>,
  spare = 1,
): (text: string) => number {
  const [width, font] = [shallowRef(0), shallowRef('')]
  useResizeObserver(line, ([entry]) => {
    if (!entry) return
    width.value = entry.contentRect.width - spare
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(entry.target)
    font.value = `${fontWeight} ${fontSize} ${fontFamily}`
  })
  return (text) => (line.value && width.value > 0 ? widthIn(font.value, text) / width.value : 0)
}
