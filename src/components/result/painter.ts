import type { Face, Strength } from '@/domain'
import type { Look } from '@/domain/people'
import { isolated } from '@/text/format'
import { cutToFit, type TableName } from '@/text/short-names'
import { PIPS } from '../dice/pips'
import { COUNTER, CPU_COUNTER, CPU_FACE, teethOf, TOKEN_SHAPES } from '../people/shapes'
import { paintPortrait } from '../rivals/paint-portrait'

/** Colours are named by their tokens, without the dashes. */
interface Type {
  size: number
  colour: string
  bold?: boolean
  display?: boolean
  align?: CanvasTextAlign
  /** The widest that the text may be. It shrinks a little to fit, and is then cut. */
  room?: number
  /** Whose colour `who-ink` means. */
  look?: Look | undefined
}

export interface Painter {
  box(colours: string[], x: number, y: number, width: number, height: number, radii?: number | number[]): void
  write(text: string | TableName, x: number, y: number, type: Type): void
  /** By its middle, with an `edge` that shows on its ground. */
  token(
    look: Look | undefined,
    cpu: Strength | undefined,
    x: number,
    y: number,
    size: number,
    edge: string,
  ): void
  /** By its middle, turned by so many radians. */
  die(face: Face, x: number, y: number, size: number, turn: number): void
  /** A shape on a 24 by 24 grid, by its middle. */
  shape(path: string, colour: string, x: number, y: number, size: number): void
}

const GRID = 24
const DIE_GRID = 100
const SMALLEST_SCALE = 0.7

/** The look's colours as they are on paper. Only an element in the page can tell them. */
function coloursOf({ colour }: Look): Record<string, string> {
  const probe = Object.assign(document.createElement('i'), { className: 'paper', hidden: true })
  probe.dataset.colour = colour
  const style = getComputedStyle(document.body.appendChild(probe))
  const names = ['who', 'on-who', 'who-ink']
  const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]))
  probe.remove()
  return colours
}

/** Draws on a canvas in the page's own colours and type. */
export function painterFor(pen: CanvasRenderingContext2D, looks: Look[]): Painter {
  const page = getComputedStyle(document.documentElement)
  const own = new Map(looks.map((look) => [look, coloursOf(look)]))
  const valueOf = (name: string, look?: Look): string =>
    (look && own.get(look)?.[name]) ?? page.getPropertyValue(`--${name}`)

  function onGrid(x: number, y: number, size: number, draw: () => void): void {
    pen.setTransform(size / GRID, 0, 0, size / GRID, x - size / 2, y - size / 2)
    draw()
    pen.resetTransform()
  }

  function fill(path: string, colour: string): void {
    pen.fillStyle = colour
    pen.fill(new Path2D(path))
  }

  return {
    box(colours, x, y, width, height, radii = 0) {
      const shading = pen.createLinearGradient(0, y, 0, y + height)
      colours.forEach((name, at) => shading.addColorStop(at / Math.max(1, colours.length - 1), valueOf(name)))
      pen.fillStyle = shading
      pen.beginPath()
      pen.roundRect(x, y, width, height, radii)
      pen.fill()
    },
    write(text, x, y, { size, colour, bold, display, align = 'left', room = Infinity, look }) {
      const whole = typeof text === 'string' ? { name: text, others: [] } : text
      const font = (scale: number): string =>
        `${bold ? 700 : 400} ${Math.floor(size * scale)}px ${valueOf(display ? 'font-display' : 'font')}`
      pen.font = font(1)
      pen.font = font(Math.max(SMALLEST_SCALE, Math.min(1, room / pen.measureText(whole.name).width)))
      Object.assign(pen, { fillStyle: valueOf(colour, look), textAlign: align })
      const shown = cutToFit(whole, (tried) => pen.measureText(tried).width <= room)
      pen.fillText(typeof text === 'string' ? shown : isolated(shown), x, y)
    },
    token(look, cpu, x, y, size, edge) {
      if (!look) return
      onGrid(x, y, size, () => {
        if (look.rival) return paintPortrait(pen, look.rival, valueOf('who', look))
        const counter = cpu ? CPU_COUNTER : COUNTER
        fill(counter, valueOf('who', look))
        Object.assign(pen, { strokeStyle: valueOf(edge, look), lineWidth: 1 })
        pen.stroke(new Path2D(counter))
        if (cpu) {
          fill(teethOf(cpu), valueOf('on-who', look))
          pen.transform(...CPU_FACE)
        }
        fill(TOKEN_SHAPES[look.token], valueOf('on-who', look))
      })
    },
    die(face, x, y, size, turn) {
      pen.translate(x, y)
      pen.rotate(turn)
      pen.scale(size / DIE_GRID, size / DIE_GRID)
      pen.translate(-DIE_GRID / 2, -DIE_GRID / 2)
      this.box(['ivory', 'ivory-shade'], 0, 0, DIE_GRID, DIE_GRID, DIE_GRID / 5)
      fill(PIPS[face], valueOf(face === 1 ? 'pip-one' : 'pip'))
      pen.resetTransform()
    },
    shape: (path, colour, x, y, size) => onGrid(x, y, size, () => fill(path, valueOf(colour))),
  }
}
