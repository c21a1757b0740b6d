import { expect, it, vi } from 'vitest'
import { saveFile, shareFile, shareText } from '@/device/share'
import { fakeWindow } from './support'

const file = new File(['{}'], 'backup.json')
const share = async () => undefined
const refuse = (name: string) => () => Promise.reject(new DOMException('', name))

function setUp(navigator: object) {
  const link = { download: '', click: vi.fn() }
  return { link, ...fakeWindow(navigator, { document: { createElement: () => link }, setTimeout: vi.fn() }) }
}

it('saves by download, but by the share sheet in an iOS home-screen app', async () => {
  const { win, link } = setUp({ share, userAgent: 'iPhone' })
  expect(await saveFile(file, win)).toBe('downloaded')
  expect(link.download).toBe('backup.json')
  expect(link.click).toHaveBeenCalledOnce()
  expect(await saveFile(file, setUp({ share, userAgent: 'iPhone', standalone: true }).win)).toBe('shared')
})

it.each([
  ['shared', { share }],
  ['downloaded', { share, canShare: () => false }],
  ['downloaded', { share: refuse('NotAllowedError') }],
  ['cancelled', { share: refuse('AbortError') }],
])('a file to share is %s (%#)', async (outcome, navigator) => {
  expect(await shareFile(file, setUp(navigator).win)).toBe(outcome)
})

it('copies text where it cannot be shared, and says when neither works', async () => {
  const writeText = vi.fn()
  expect(await shareText('Ana won', setUp({ clipboard: { writeText } }).win)).toBe('copied')
  expect(writeText).toHaveBeenCalledWith('Ana won')
  expect(await shareText('Ana won', setUp({}).win)).toBe('failed')
})

it.each([
  ['needs-tap', { share: refuse('NotAllowedError') }],
  ['failed', { share: refuse('DataError') }],
  ['failed', {}],
])('does not fall back on a download in an iOS home-screen app: %s (%#)', async (outcome, navigator) => {
  const { win, link } = setUp({ ...navigator, userAgent: 'iPhone', standalone: true })
  expect(await saveFile(file, win)).toBe(outcome)
  expect(link.click).not.toHaveBeenCalled()
})
