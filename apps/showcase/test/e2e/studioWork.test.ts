import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { writeQuery } from '../../src/studio/link/format.js'
import type { Settings } from '../../src/studio/settings.js'
import { dispatchFile, download } from '../support/files.js'
import { decode, difference, look, MAGENTA, plainPng, shareOf } from '../support/pixels.js'
import { button, drawn, expectText, nextFrames, setUpBrowser, show, tune } from '../support/visit.js'

const newPage = setUpBrowser()

const logo = (color: string) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><circle cx="15" cy="10" r="7" fill="${color}"/></svg>`,
  )
const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true })
const jsx = (page: Page) => expectText(page, 'pre')

test('a tuned logo outlasts a reload, Back, its own tab, presets and a new visit, and can be undone', async () => {
  const page = await show(await newPage(), '#/flag')
  await jsx(page).toMatch(/<Wind[^]*<Flagpole>/)
  await dispatchFile(page, 'drop', 'white.svg', logo('#fff'))
  await jsx(page).toContain('background="#1c4794"')
  await dispatchFile(page, 'drop', 'logo.svg', logo('#102'))
  await jsx(page).toContain('background="#ffffff"')
  await expect.poll(async () => shareOf(await look(page), [235, 235, 235])).toBeGreaterThan(0.05)
  await button(page, 'Gale').click()
  await button(page, 'Half-mast').click()
  await tune(page, 'WavingFlag.waves', 5)
  const tuned = /hoist=\{0.5\}[^]*map="\/logo.svg"[^]*waves=\{5\}[^]*background="#ffffff"/
  await jsx(page).toMatch(tuned)
  await expect.poll(() => atob(page.url().split('s=')[1])).toContain('"waves":5')

  await button(page, 'Reset').click()
  await jsx(page).toContain('crest.svg')
  await button(page, 'Undo').click()
  await jsx(page).toMatch(tuned)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(() => page.locator('[id="WavingFlag.waves"]').inputValue()).toBe('3.00')
  await button(page, 'Redo').click()
  await expect.poll(() => atob(page.url().split('s=')[1])).toContain('"waves":5')

  const returns = [
    () => page.reload(),
    () => tab(page, 'Flag').click(),
    () =>
      tab(page, 'How it works')
        .click()
        .then(() => page.goBack()),
    () => page.goto('about:blank').then(() => show(page, '#/flag')),
  ]
  for (const comeBack of returns) {
    await comeBack()
    await drawn(page)
    await jsx(page).toMatch(tuned)
  }

  await tab(page, 'Water').click()
  await jsx(page).toContain('QuakeWater')
  await button(page, 'logo.svg').click()
  await button(page, 'Lava').click()
  await jsx(page).toContain('map="/logo.svg" mode="quake"')
})

test('a logo starts with padding, and that and the pole’s looks reach the files, the link and Undo', async () => {
  const page = await show(await newPage(), '#/flag')
  await dispatchFile(page, 'drop', 'logo.svg', logo('#f0f'))
  await jsx(page).toContain('padding={0.12}')
  await button(page, 'crest').first().click()
  await jsx(page).toMatch(/crest.svg" mode="diagonal" amplitude=\{0.15\} \/>/)
  await button(page, 'logo.svg').first().click()
  await jsx(page).toContain('padding={0.12}')
  const saved = async () => decode(page, (await download(page, 'Save PNG')).bytes)
  const before = await saved()

  await tune(page, 'WavingFlag.padding', 0.3)
  await page.locator('[id="Flagpole.poleColor"]').fill('#00ff00')
  await page.keyboard.press('Enter')
  await page.locator('label[for="Flagpole.foot"]').last().click()
  await page.locator('label[for="Flagpole.finial__disable"]').click()
  const tuned = /<Flagpole poleColor="#00ff00" finial=\{false\} foot=\{false\}>[^]*padding=\{0.3\}/
  await jsx(page).toMatch(tuned)
  expect(await page.locator('[id="WavingFlag.wall"]').count()).toBe(0)
  const after = await saved()
  expect(shareOf(after, MAGENTA)).toBeLessThan(0.6 * shareOf(before, MAGENTA))
  expect([before, after].map((pixels) => shareOf(pixels, [220, 170, 50]) > 0)).toEqual([true, false])
  expect([before, after].map((pixels) => shareOf(pixels, [0, 180, 0]) > 0)).toEqual([false, true])

  await button(page, 'Undo').click()
  await jsx(page).toContain('<Flagpole poleColor="#00ff00" foot={false}>')
  await button(page, 'Redo').click()
  await button(page, 'Gale').click()
  await expect.poll(() => atob(page.url().split('s=')[1])).toContain('"strength":1')
  await page.reload()
  await jsx(page).toMatch(tuned)
  expect(await page.locator('[id="Flagpole.finial__disable"]').isChecked()).toBe(false)
})

/** Makes writes to the stored pictures wait two seconds, as on a slow disk. A reload drops those that still wait. */
const delayStorage = (page: Page) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('sinekit-studio')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const store = opening.result.transaction('pictures', 'readwrite').objectStore('pictures')
    const end = performance.now() + 2000
    const keepBusy = () => performance.now() < end && (store.count().onsuccess = keepBusy)
    keepBusy()
  })

test('a picture that shows as added or removed is so after a reload, however slow the storage', async () => {
  const page = await show(await newPage(), '#/water')
  await delayStorage(page)
  await dispatchFile(page, 'drop', 'logo.svg', logo('#102'))
  await button(page, 'logo.svg').waitFor()
  await page.reload()
  await drawn(page)
  expect(await button(page, 'logo.svg').count()).toBe(1)

  await button(page, 'logo.svg').click()
  await delayStorage(page)
  await button(page, 'Remove it from this browser').click()
  await button(page, 'logo.svg').waitFor({ state: 'detached' })
  await page.reload()
  await drawn(page)
  expect(await button(page, 'logo.svg').count()).toBe(0)
})

test('where storage is refused, a picture can still be worn and removed', async () => {
  const page = await newPage()
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Storage is blocked', 'SecurityError')
    }
  })
  await show(page, '#/water')
  await dispatchFile(page, 'drop', 'logo.svg', logo('#102'))
  await expectText(page, '.notice').toContain('would not store logo.svg')
  await jsx(page).toContain('map="/logo.svg"')
  const url = (await button(page, 'logo.svg').locator('img').getAttribute('src'))!
  await button(page, 'Remove it from this browser').click()
  await button(page, 'logo.svg').waitFor({ state: 'detached' })
  await jsx(page).not.toContain('logo.svg')
  // A load that began before the removal must not fail.
  expect(await page.evaluate(async (url) => (await fetch(url)).ok, url)).toBe(true)
})

test('tall, large and pinned flags are whole and in the middle', async () => {
  const page = await show(await newPage(), '#/flag')
  const plain = { picture: 'none', backdrop: '#000000' } as const
  const shapes: Partial<Settings>[] = [
    { props: { width: 2.65, height: 8 } },
    { props: { width: 8, height: 8 } },
    { props: { pin: 'left', anchor: 'pin' } },
    { props: { pin: 'top', anchor: 'pin', width: 8, height: 1 } },
  ]
  for (const [i, { props }] of shapes.entries()) {
    const settings = { ...plain, props: { ...props, color: '#ff00ff', shading: 'flat', phase: (i + 1) / 10 } }
    await show(page, `#/flag?${writeQuery(settings)}`)
    await jsx(page).toContain(`phase={${settings.props.phase}}`)
    await nextFrames(page, 4)
    const pixels = await look(page)
    const cloth = Array.from({ length: 96 * 64 }, (_, at) => at).filter((at) => pixels[4 * at] > 128)
    for (const places of [cloth.map((at) => (at % 96) / 95), cloth.map((at) => Math.floor(at / 96) / 63)]) {
      const margins = [Math.min(...places), 1 - Math.max(...places)]
      expect(Math.min(...margins), JSON.stringify(props)).toBeGreaterThan(0.02)
      expect(Math.abs(margins[0] - margins[1]), JSON.stringify(props)).toBeLessThan(0.2)
    }
  }
})

test('the cloth can be dragged, and the files of its snippet downloaded under their names', async () => {
  const settings = {
    picture: 'crest',
    props: { interactive: true, pin: 'top' },
    cloth: true,
    wind: { strength: 0 },
  } as const
  const page = await show(await newPage(), `#/flag?${writeQuery(settings)}`)
  const magenta = await plainPng(page, MAGENTA)
  await page
    .getByRole('region', { name: 'Picture on the back' })
    .locator('input')
    .setInputFiles({ name: 'crest.svg', mimeType: 'image/png', buffer: magenta })
  await jsx(page).toMatch(/map="\/crest.svg"\s+backMap="\/crest-back.svg"/)
  const fetchFile = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), tab(page, `Download ${name}`).click()])
    expect(file.suggestedFilename()).toBe(name)
    return readFile(await file.path())
  }
  expect(`${await fetchFile('crest.svg')}`).toContain('<svg')
  expect(await fetchFile('crest-back.svg')).toEqual(magenta)

  await button(page, 'Play').click()
  await nextFrames(page, 4)
  const still = await look(page)
  const { x, y, width, height } = (await page.locator('.stage').boundingBox())!
  await page.mouse.move(x + width / 2, y + 0.7 * height)
  await page.mouse.down()
  await page.mouse.move(x + width / 2 + 50, y + 0.55 * height, { steps: 4 })
  await expect.poll(async () => difference(await look(page), still)).toBeGreaterThan(1)
  // The pinned edge stays where it was, so the view has not turned.
  const top = (pixels: number[]) => pixels.slice(0, 4 * 96 * 13)
  expect(difference(top(await look(page)), top(still))).toBeLessThan(0.5)
})

test('on a phone, the rows scroll under the preview and the header', async () => {
  const page = await show(await newPage({ viewport: { width: 390, height: 700 } }), '#/flag')
  await page
    .locator('[id="WavingFlag.waves"]')
    .evaluate((field) => scrollBy(0, field.getBoundingClientRect().top))
  const covering = await page.evaluate(() => {
    const { bottom } = document.querySelector('.preview')!.getBoundingClientRect()
    const heights = Array.from({ length: bottom / 4 }, (_, i) => 4 * i)
    return heights.filter((y) => [60, 300].some((x) => document.elementFromPoint(x, y)!.closest('aside')))
  })
  expect(covering).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)

  await tune(page, 'WavingFlag.opacity', 0.5)
  await jsx(page).toContain('opacity={0.5}')
  const scrolled = await page.evaluate(() => scrollY)
  await button(page, 'Undo').click()
  await nextFrames(page, 4)
  // The snippet above the rows loses a line.
  expect(Math.abs((await page.evaluate(() => scrollY)) - scrolled)).toBeLessThan(40)
})
