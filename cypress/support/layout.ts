// Measures of the page as it stands. Each gives what is wrong, in words.
import { tidy } from './steps'

const MIN_TARGET_PX = 44
/** Sizes are fractions of a pixel, and are rounded differently here and there. */
const SLACK_PX = 1

const nameOf = (element: Element): string =>
  `${element.localName}.${element.classList[0] ?? ''} “${tidy(element.ariaLabel ?? element.textContent).slice(0, 30)}”`

const topLayer = (page: Document): Element => [...page.querySelectorAll('dialog:modal')].at(-1) ?? page.body

function controls(page: Document): HTMLElement[] {
  return [...topLayer(page).querySelectorAll<HTMLElement>('button, a[href], input, select, summary')]
    .map((control) => control.closest('label') ?? control)
    .filter((control) => control.checkVisibility())
}

export function smallTargets(page: Document): string[] {
  return controls(page)
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < MIN_TARGET_PX)
    .map((control) => `${nameOf(control)} is ${control.offsetWidth} x ${control.offsetHeight}`)
}

/** A table may scroll sideways in a box of its own. A page or a dialog may not. */
export function sidewaysScroll(page: Document): string[] {
  return [...page.querySelectorAll('html, main, .frame-stage, dialog[open], .dialog-body')]
    .filter((box) => box.scrollWidth > box.clientWidth + SLACK_PX)
    .map((box) => `${nameOf(box)} is ${box.scrollWidth} wide in ${box.clientWidth}`)
}

/** Whatever a turn would have to be scrolled for: a box too low for its content, or a control or total out of sight. */
export function outOfSight(page: Document): string[] {
  const { clientWidth, clientHeight } = page.documentElement
  const scrolling = [...page.querySelectorAll('html, main, .frame-top, .frame-stage, .frame-controls')]
    .filter((box) => box.scrollHeight > box.clientHeight + SLACK_PX)
    .map((box) => `${nameOf(box)} is ${box.scrollHeight} high in ${box.clientHeight}`)
  const totals = [...page.querySelectorAll<HTMLElement>('.score-total')]
  const hidden = [...controls(page), ...totals].filter((element) => {
    const { x, y, width, height, right, bottom } = element.getBoundingClientRect()
    const onTop = page.elementFromPoint(x + width / 2, y + height / 2)
    return right > clientWidth + SLACK_PX || bottom > clientHeight + SLACK_PX || !element.contains(onTop)
  })
  const cut = totals.filter((total) => {
    const edge = total.closest('li')?.getBoundingClientRect().right ?? 0
    return total.getBoundingClientRect().right > edge || total.scrollWidth > total.clientWidth + SLACK_PX
  })
  return [...scrolling, ...[...hidden, ...cut].map((element) => `${nameOf(element)} is not in full sight`)]
}
