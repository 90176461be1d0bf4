import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { writeQuery } from '../../src/studio/link/format.js'
import { dispatchFile } from '../support/files.js'
import { frozenLinks } from '../support/frozenLinks.js'
import { frozenStorage, frozenWorks } from '../support/frozenStorage.js'
import { GREEN, look, MAGENTA, plainPng, shareOf } from '../support/pixels.js'
import { button, drawn, expectText, home, openPanel, setUpBrowser, show, tune } from '../support/visit.js'

const newPage = setUpBrowser()

const darkLogo = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><circle cx="15" cy="10" r="7"/></svg>',
)
const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true })
const jsx = (page: Page) => expectText(page, 'pre')
/** The kit's elements in a snippet, on one line. Earlier releases had no canvas round them, and placed the pole. */
const effectIn = (snippet: string) =>
  snippet
    .match(/<\/?(?!Canvas|PageCanvas)\w[^>]*>/g)!
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/ position=\{.*?\}/, '')
const expectEffect = (page: Page, snippet: string) =>
  expect.poll(async () => effectIn((await page.locator('pre').textContent())!)).toBe(effectIn(snippet))
const valueOf = (page: Page, path: string) => expect.poll(() => page.locator(`[id="${path}"]`).inputValue())

/** Opens a page with nothing but what is on the device, as a new tab does. */
async function visitAnew(page: Page, route: string): Promise<void> {
  await page.goto('about:blank')
  await show(page, route)
}

/** A browser that holds what an earlier release kept. */
async function deviceWith(kept: typeof frozenStorage | typeof frozenWorks): Promise<Page> {
  const page = await newPage()
  await page.goto(`${home}#/how`)
  await page.evaluate(async (frozen) => {
    Object.assign(localStorage, frozen.localStorage)
    const opening = indexedDB.open('sinekit-studio', 1)
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('pictures')
      for (const { file, ...picture } of frozen.pictures)
        store.put({ ...picture, file: new File([file.text], file.name, file) }, picture.id)
    }
    await new Promise((resolve) => (opening.onsuccess = resolve))
  }, kept)
  return page
}

test('the work, pictures and tuning that 0.2.0 kept open whole, and outlast a friend’s link', async () => {
  const page = await deviceWith(frozenStorage)
  await visitAnew(page, '#/flag')
  await expectEffect(page, frozenStorage.jsx.flag)
  await expect.poll(async () => shareOf(await look(page), MAGENTA)).toBeGreaterThan(0.003)
  expect(await page.getByLabel('Size of the saved file').inputValue()).toBe('512x512')
  expect(await button(page, 'White').getAttribute('aria-pressed')).toBe('true')
  await tab(page, 'Water').click()
  await expectEffect(page, frozenStorage.jsx.water)
  await expect.poll(async () => shareOf(await look(page), GREEN)).toBeGreaterThan(0.05)

  await visitAnew(page, `#/flag?${frozenLinks.rigged.query}`)
  await jsx(page).toMatch(/gusts=\{0.7\}[^]*height=\{7\}[^]*<ClothFlag[^]*banner.svg/)
  await button(page, 'Gale').click()
  await button(page, 'Crossbar').click()
  await jsx(page).toContain('crossbar')
  await visitAnew(page, '#/flag')
  await jsx(page).toContain('crossbar')
  await button(page, 'Undo').click()
  await expectEffect(page, frozenStorage.jsx.flag)
  // Going back to one work does not lose the other, and nor does Reset.
  await button(page, 'Reset').click()
  await visitAnew(page, '#/flag')
  await button(page, 'Undo').click()
  await expectEffect(page, frozenStorage.jsx.flag)
  await button(page, 'Undo').click()
  await jsx(page).toContain('crossbar')

  await tab(page, 'Keep').click()
  await openPanel(page)
  await valueOf(page, 'Wind.strength').toBe('0.50')
  await button(page, 'Moat').click()
  await valueOf(page, 'QuakeWater.relief').toBe('1.50')
  expect(await page.locator('[id="QuakeWater.amplitude__disable"]').isChecked()).toBe(false)
  await button(page, 'Lava').click()
  await valueOf(page, 'QuakeWater.flow.y').toBe('0.40')
})

test('each work that 0.3.0 kept opens whole, and Undo leads back through them', async () => {
  const page = await deviceWith(frozenWorks)
  await visitAnew(page, '#/water')
  for (const path of ['water', 'flag'] as const) {
    for (const [i, snippet] of frozenWorks.jsx[path].toReversed().entries()) {
      await (i === 0 ? tab(page, path === 'flag' ? 'Flag' : 'Water') : button(page, 'Undo')).click()
      await expectEffect(page, snippet)
    }
    // Each work is written again as it is passed, so this compares what no snippet shows too.
    const key = `sinekit:studio/${path}` as const
    const works = await page.evaluate((key) => JSON.parse(localStorage[key]), key)
    expect(works).toEqual(JSON.parse(frozenWorks.localStorage[key]).toReversed())
  }
  await expect.poll(async () => shareOf(await look(page), MAGENTA)).toBeGreaterThan(0.003)
})

test('a work that Undo has led back from is still there after a reload', async () => {
  const page = await show(await newPage(), '#/water')
  for (const name of ['Lava', 'Reset', 'Slime', 'White', 'Undo', 'Undo', 'Undo'])
    await button(page, name).click()
  await jsx(page).toContain('lava')
  await expect.poll(() => atob(page.url().split('s=')[1])).toContain('lava')
  await page.reload()
  await jsx(page).toContain('lava')
  await button(page, 'Undo').click()
  await jsx(page).toMatch(/#ffffff[^]*slime/)
  // The steps in between are not kept as works.
  expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true')
})

test('a tab that was already open has the logo that another adds, and its edits keep that', async () => {
  const page = await show(await newPage(), '#/water')
  const [other] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ])
  other.setDefaultTimeout(120_000)
  await drawn(other)
  await dispatchFile(page, 'drop', 'logo.svg', darkLogo)
  await expect.poll(() => atob(page.url().split('s=')[1])).toContain('own-')
  await other.goto(page.url())
  await jsx(other).toContain('logo.svg')
  await expectText(other, '.notice').toBe('')
  await button(other, 'Ripples').click()
  await visitAnew(page, '#/water')
  await jsx(page).toMatch(/logo.svg[^]*filter="smooth"/)
})

test('“Only the picture” outlasts other pictures, and reaches a friend who adds the logo', async () => {
  const bareLogo = '<WavingFlag map="/logo.svg" mode="diagonal" amplitude={0.15} />'
  const page = await show(await newPage(), '#/flag')
  await dispatchFile(page, 'drop', 'logo.svg', darkLogo)
  await button(page, 'Only the picture').click()
  await button(page, 'crest').first().click()
  await button(page, 'logo.svg').first().click()
  await jsx(page).toContain(bareLogo)
  await button(page, 'Share link').click()
  const link = await page.getByLabel('Link', { exact: true }).inputValue()

  const [linkOf030] = JSON.parse(frozenWorks.localStorage['sinekit:studio/flag'])
  const friend = await newPage()
  for (const route of [link, `#/flag?${linkOf030}`]) {
    await show(friend, route)
    await expectText(friend, '.notice').toContain('Add it here')
    await button(friend, 'Flying').click()
    await dispatchFile(friend, 'drop', 'logo.svg', darkLogo)
    await jsx(friend).toContain(bareLogo)
  }
})

test('a chosen colour, the waves and a logo stay until the user removes them', async () => {
  const props = { mode: 'xy', amplitude: 0.2, waves: 3, background: '#6cabdd', speed: 1 }
  const page = await show(await newPage(), `#/flag?${writeQuery({ picture: 'own-1a', props })}`)
  await expectText(page, '.notice').toContain('Add it here')
  await dispatchFile(page, 'drop', 'logo.svg', darkLogo)
  const whole = /logo.svg"\s+mode="xy"\s+amplitude=\{0.2\}\s+waves=\{3\}\s+background="#6cabdd"\s+speed=\{1\}/
  await jsx(page).toMatch(whole)
  await button(page, 'Cloth you can touch').click()
  await jsx(page).toMatch(/<ClothFlag map="\/logo.svg" background="#6cabdd" interactive \/>/)
  await button(page, 'Smooth waves').click()
  await jsx(page).toMatch(whole)

  await tab(page, 'Water').click()
  await jsx(page).toContain('QuakeWater')
  const tile = await plainPng(page, GREEN)
  for (let i = 0; i < 8; i++) {
    await dispatchFile(page, 'drop', `tile${i}.png`, tile)
    await jsx(page).toContain(`tile${i}.png`)
  }
  await visitAnew(page, '#/flag')
  await jsx(page).toMatch(whole)

  await button(page, 'Remove it from this browser').click()
  await expectText(page, '.notice').toContain('Removed logo.svg')
  await button(page, 'Undo').click()
  await expectText(page, '.notice').toContain('not in this browser. It was removed')
  await jsx(page).toContain('crest.svg')
})

test('the address keeps up with a drag, at a rate that older Safari allows', async () => {
  const page = await show(await newPage(), '#/water')
  const writes = await page.evaluateHandle(() => {
    const times: number[] = []
    const replaceState = history.replaceState.bind(history)
    history.replaceState = (...parameters) => {
      times.push(performance.now())
      replaceState(...parameters)
    }
    return times
  })
  // With no frames to draw, the changes come as fast as they are sent.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0))
  const well = page.getByRole('group', { name: 'Backdrop' }).getByLabel('Colour')
  for (let blue = 10; blue <= 30; blue++) await well.fill(`#0000${blue}`)
  await expect.poll(() => atob(page.url().split('s=')[1])).toContain('#000030')
  const times = await writes.jsonValue()
  expect(times.length).toBeGreaterThan(1)
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(30_000 / 100)
})

test('two tabs of the Keep add to each other’s tuning', async () => {
  const page = await show(await newPage({ viewport: { width: 720, height: 340 } }), '')
  const [other] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ])
  other.setDefaultTimeout(120_000)
  await drawn(other)
  await openPanel(page)
  await openPanel(other)
  await tune(page, 'Wind.strength', 0.3)
  // Storage reaches another tab a moment later.
  await expect.poll(() => other.evaluate(() => localStorage.getItem('sinekit:keep:Wind'))).toContain('0.3')
  await tune(other, 'Wind.gusts', 0.9)
  await other.reload()
  await valueOf(other, 'Wind.gusts').toBe('0.90')
  await valueOf(other, 'Wind.strength').toBe('0.30')
})
