import type { Locator, Page } from 'playwright'
import { expect, test } from 'vitest'
import { countries } from '../../src/world/countries.js'
import { fitGrid } from '../../src/world/grid.js'
import { searchCountries } from '../../src/world/search.js'
import { CRIMSON, difference, look, shareOf } from '../support/pixels.js'
import {
  button,
  clipboard,
  drawn,
  expectText,
  home,
  nextFrames,
  show,
  tune,
  setUpBrowser,
} from '../support/visit.js'

const newPage = setUpBrowser()

const expectChange = (page: Page, before: number[]) =>
  expect.poll(async () => difference(await look(page), before)).toBeGreaterThan(0.05)

async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor({ state: 'attached' })
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab')
    if (await target.evaluate((element) => element === document.activeElement)) return
  }
  throw Error(`Tab never reached ${target}`)
}

test('the keep wears its files, starts paused under reduced motion, follows leva, and plays', async () => {
  const page = await newPage({ viewport: { width: 720, height: 340 } })
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  await show(page, '')
  expect(requested).toEqual(expect.arrayContaining([`${home}pictures/crest.svg`, `${home}pictures/pond.svg`]))
  const still = await look(page)
  const [lava, portal, moat] = [
    [250, 150, 40],
    [130, 50, 200],
    [25, 70, 130],
  ] as const
  for (const color of [CRIMSON, lava, portal, moat]) expect(shareOf(still, [...color])).toBeGreaterThan(0.001)
  await nextFrames(page, 10)
  expect(difference(await look(page), still)).toBe(0)

  await page.getByText('Tune the scene').click()
  await tune(page, 'Wind.strength', 0)
  await expectChange(page, still)
  const calm = await look(page)
  await button(page, 'Moat').click()
  await tune(page, 'QuakeWater.opacity', 0.2)
  await expectChange(page, calm)

  const tuned = await look(page)
  await button(page, 'Play').click()
  await expectChange(page, tuned)
})

test('flags of the world answer the pointer, the search and the arrow keys', async () => {
  const page = await show(await newPage(), '#/world')
  await expectText(page, '[role=status]').toContain('270 of 270')
  await expect.poll(async () => shareOf(await look(page), [215, 20, 40])).toBeGreaterThan(0.04)

  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!
  const captionAt = async (across: number, down: number) => {
    await page.mouse.move(x + across, y + down)
    return page.locator('.caption').textContent()
  }
  await expect.poll(() => captionAt(width / 2, height / 2)).toMatch(/ · /)

  const search = page.getByRole('searchbox')
  await search.fill('korea')
  await expectText(page, '[role=status]').toContain('2 of 270')
  for (const [share, caption] of [
    [0.3, 'North KoreaPyongyang · Asia'],
    [0.7, 'South KoreaSeoul · Asia'],
  ] as const) {
    await expect.poll(() => captionAt(share * width, height / 2)).toBe(caption)
  }
  await search.press('ArrowDown')
  await expectText(page, '.caption').toContain('North Korea')

  await search.fill('guinea')
  await search.press('Enter')
  await expectText(page, '.caption strong').toBe('Guinea')
  await page.keyboard.press('ArrowRight')
  await expectText(page, '.caption strong').toBe('Guinea-Bissau')
  for (const [text, name] of [
    ['Holland', 'Netherlands'],
    ['Suisse', 'Switzerland'],
    ['Republic of Ireland', 'Ireland'],
    ['Republic of Congo', 'Republic of the Congo'],
    ['French Republic', 'France'],
  ]) {
    await search.fill(text)
    await search.press('Enter')
    await expectText(page, '.caption strong').toBe(name)
  }

  await search.fill('Ukraine')
  await expectText(page, '.caption').toBe('UkraineKyiv · Europe')

  await search.fill('')
  await search.press('Enter')
  await page.keyboard.press('ArrowDown')
  await expectText(page, '.caption strong').toBe(countries[fitGrid(270, width, height).columns].name)

  await search.fill('<b>nowhere</b>')
  await expectText(page, '.no-match').toBe('No flag matches “<b>nowhere</b>”.')
  await page.getByRole('button', { name: /flag-icons/ }).click()
  await page.getByText('Permission is hereby granted').waitFor()
})

test('a tap on the close-up does not pick a flag that it covers', async () => {
  const page = await show(await newPage({ viewport: { width: 390, height: 600 }, hasTouch: true }), '#/world')
  await page.getByRole('searchbox').fill('Europe')
  await expectText(page, '[role=status]').not.toContain('270 of')
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!
  const found = searchCountries('Europe')
  const grid = fitGrid(found.length, width, height)
  const middle = grid.indexAt(0, 0)
  const [right, up] = grid.centreOf(middle)
  async function tap(cellsAside: number): Promise<void> {
    await page.touchscreen.tap(x + width / 2 + right + cellsAside * grid.cell, y + height / 2 - up)
    await nextFrames(page, 3)
  }
  await tap(0)
  await expectText(page, '.caption strong').toBe(found[middle].name)
  await tap(-1)
  expect(await page.locator('.caption strong').textContent()).toBe(found[middle].name)
  await tap(-2)
  await expectText(page, '.caption strong').toBe(found[middle - 2].name)
})

test('at 1000 × 700 a studio shows its JSX, and all of the colour picker', async () => {
  const page = await show(await newPage({ viewport: { width: 1000, height: 700 } }), '#/flag')
  const shownLines = await page.getByRole('region', { name: 'JSX' }).evaluate((code) => {
    const { top, bottom } = code.getBoundingClientRect()
    const count = (Math.min(bottom, innerHeight) - top) / parseFloat(getComputedStyle(code).lineHeight)
    return code.textContent.split('\n').slice(0, Math.floor(count)).join('\n')
  })
  expect(shownLines).toContain('<WavingFlag')
  await page.locator('.leva-panel [style^="color"]').first().click()
  const { x, width } = (await page.locator('.react-colorful').boundingBox())!
  expect(x + width).toBeLessThanOrEqual(1000)
})

test('on a phone, another view opens at its top', async () => {
  const page = await show(await newPage({ viewport: { width: 390, height: 700 } }), '#/flag')
  const scrolled = () => page.evaluate(() => scrollY)
  await button(page, 'Save GIF').scrollIntoViewIfNeeded()
  expect(await scrolled()).toBeGreaterThan(100)
  await page.getByRole('link', { name: 'How it works' }).dispatchEvent('click')
  await page.getByLabel('The warped tile').waitFor()
  await expect.poll(scrolled).toBe(0)
})

test('how it works plays by itself, and follows the mode and the slider', async () => {
  const page = await newPage({ reducedMotion: 'no-preference' })
  await page.goto(`${home}#/how/`)
  const figures = async () => ({
    rows: await page.locator('.plot.rows').innerHTML(),
    columns: await page.locator('.plot.columns').innerHTML(),
    warped: await page.getByLabel('The warped tile').evaluate((tile: HTMLCanvasElement) => tile.toDataURL()),
    grid: await page.getByLabel('The flag’s grid').innerHTML(),
  })
  for (const [name, first] of Object.entries(await figures())) {
    await expect.poll(async () => (await figures())[name as 'grid']).not.toBe(first)
  }

  const slider = page.getByLabel('Water cycle position')
  await slider.hover()
  await page.mouse.down()
  await nextFrames(page, 2)
  const held = await figures()
  await expect.poll(async () => (await figures()).grid).not.toBe(held.grid)
  await nextFrames(page, 20)
  expect((await figures()).warped).toBe(held.warped)
  await page.mouse.move(0, 0)
  await page.mouse.up()
  const released = await slider.inputValue()
  await expect.poll(() => slider.inputValue()).not.toBe(released)

  await button(page, 'Pause').click()
  await slider.fill('0.25')
  // A quarter of the way round, each table starts at its crest: an eighth of 64 texels. SVG's y runs down.
  await expect.poll(figures).toMatchObject({
    rows: expect.stringContaining('"M0 0.5h8M'),
    columns: expect.stringContaining('"M0.5 0v-8M'),
  })
  const heightOf = async (mark: string) =>
    (await page.locator('.plot.columns').getByText(mark).boundingBox())!.y
  expect(await heightOf('+16')).toBeLessThan(await heightOf('−16'))
  await page.getByLabel('Water mode').getByRole('button', { name: 'x', exact: true }).click()
  await expect.poll(async () => (await figures()).columns).not.toMatch(/ 0v-?[1-9]/)

  await expectText(page, '[aria-label="The water"] dl').toContain('width and height, here 64 and 64')
  await button(page, 'quake').click()
  await page.getByText('T = ⌊128·t⌋ / 128').waitFor()

  const { grid } = await figures()
  await button(page, 'diagonal').click()
  await page.getByText('z = a·sin(θ + α − β)').waitFor()
  await expect.poll(async () => (await figures()).grid).not.toBe(grid)
})

test('every view fits a phone, where the keep’s panel starts closed', async () => {
  const page = await show(await newPage({ viewport: { width: 320, height: 520 }, hasTouch: true }), '')
  expect(await button(page, 'Moat').isVisible()).toBe(false)
  await page.getByText('Tune the scene').tap()
  await button(page, 'Moat').waitFor()
  for (const name of ['Keep', 'Flag', 'Water', 'How it works', 'World']) {
    await page.getByRole('link', { name, exact: true }).tap()
    await expect.poll(() => page.title()).toBe(`${name} · sinekit`)
    if (name !== 'How it works') await drawn(page)
    const outside = await page.evaluate(() =>
      [...document.querySelectorAll('a, button, canvas, h1, input, p, pre, select, svg')]
        .filter((element) => element.getBoundingClientRect().right > innerWidth + 0.5)
        .map((element) => element.outerHTML.slice(0, 80)),
    )
    expect(outside, name).toEqual([])
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320)
  }
})

test('a keyboard alone reaches a studio, turns it, tunes it and copies from it', async () => {
  const page = await newPage()
  await page.goto(`${home}#/how`)
  await tabTo(page, page.getByRole('link', { name: 'Flag' }))
  await page.keyboard.press('Enter')
  await drawn(page)

  await tabTo(page, page.getByRole('application'))
  const before = await look(page)
  await page.getByRole('application').press('ArrowRight')
  await expectChange(page, before)

  await tabTo(page, button(page, 'Book: xy'))
  await page.keyboard.press('Space')
  await tabTo(page, page.locator('[id="WavingFlag.amplitude__disable"]'))
  await page.keyboard.press('Space')
  await tabTo(page, page.locator('[id="WavingFlag.waves"]'))
  await page.keyboard.press('ArrowUp')
  await expect.poll(() => page.locator(':focus').inputValue()).toBe('2.05')
  await expectText(page, 'pre').toContain('waves={2.05}')
  await tabTo(page, button(page, 'Copy the JSX'))
  await page.keyboard.press('Enter')
  await expectText(page, '.notice').toBe('JSX copied.')
  expect(await clipboard(page)).toMatch(
    /mode="xy"\s+amplitude=\{0.1\}\s+waves=\{2.05\}\s+shading="flat"\s+\/>/,
  )
})
