import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { frozenTuning } from '../support/frozenTuning.js'
import { difference, look } from '../support/pixels.js'
import { button, home, nextFrames, openPanel, setUpBrowser, show, tune } from '../support/visit.js'

/** The blue that `<Underwater>` mixes into every pixel. */
const TINT_BLUE = 0.3 * 0x90

const newPage = setUpBrowser()
const input = (page: Page, path: string) => page.locator(`[id="${path}"]`)
/** leva fills in a field, and hides a row, a render after its value changes. */
const valueOf = (page: Page, path: string) => expect.poll(() => input(page, path).inputValue())
const countOf = (page: Page, path: string) => expect.poll(() => input(page, path).count(), { message: path })
const isDimmed = (page: Page, path: string) => expect.poll(() => input(page, path).isDisabled())
const knobOf = (page: Page, path: string) =>
  page.locator(`div:has(> * > [id="${path}__disable"]) [style^="left: calc"]`)
const outlineAfter = (page: Page, path: string) =>
  input(page, path).evaluate((field) => getComputedStyle(field.nextElementSibling!).outlineStyle)

test('the keep’s panel suits a keyboard, hides idle controls, and lasts until it is reset', async () => {
  const page = await show(await newPage({ viewport: { width: 720, height: 340 } }), '')
  await openPanel(page)
  await input(page, 'Wind.strength').press('ArrowDown')
  await valueOf(page, 'Wind.strength').toBe('0.87')
  await input(page, 'Wind.strength').press('Shift+ArrowUp')
  await valueOf(page, 'Wind.strength').toBe('0.97')

  await button(page, 'Lava').press('Enter')
  await valueOf(page, 'QuakeWater.amplitude').toBe('0.1250')
  for (const idle of ['waves', 'roughness', 'relief']) await countOf(page, `QuakeWater.${idle}`).toBe(0)
  for (const path of ['QuakeWater.mode', 'QuakeWater.paused', 'QuakeWater.amplitude__disable']) {
    expect(await outlineAfter(page, path), path).toBe('none')
    await input(page, path).focus()
    expect(await outlineAfter(page, path), path).toBe('solid')
  }
  await input(page, 'QuakeWater.flow.y').press('ArrowUp')
  await valueOf(page, 'QuakeWater.flow.y').toBe('0.20')

  await button(page, 'Moat').click()
  await countOf(page, 'QuakeWater.liquid').toBe(0)
  await input(page, 'QuakeWater.amplitude__disable').focus()
  await page.keyboard.press('Space')
  await tune(page, 'QuakeWater.relief', 1.5)

  await page.getByRole('link', { name: 'How it works' }).click()
  await button(page, 'Play').click()
  await page.reload()
  await button(page, 'Pause').click()
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await page.reload()
  await page.getByRole('link', { name: 'Keep' }).click()
  await button(page, 'Play').waitFor()
  await openPanel(page)
  await valueOf(page, 'Wind.strength').toBe('0.97')
  await button(page, 'Moat').click()
  await valueOf(page, 'QuakeWater.relief').toBe('1.50')
  await isDimmed(page, 'QuakeWater.amplitude').toBe(true)

  await button(page, 'Reset the scene').click()
  await valueOf(page, 'QuakeWater.amplitude').toBe('0.03125')
  await button(page, 'Wind').click()
  await valueOf(page, 'Wind.strength').toBe('0.88')
})

/** What each field shows, by its part and its path. A list shows its choice, and an unticked row `null`. */
const openedTuning = {
  '0.2.0': {
    Wind: { 'Wind.strength': '0.50', 'Wind.direction': '-1.00' },
    Cloth: { 'ClothFlag.width': '4.00', 'ClothFlag.color': '#ff0000' },
    Flags: { 'WavingFlag.mode': 'xy', 'WavingFlag.wavesY': '3.00', 'WavingFlag.toneMapped': null },
    Moat: { 'QuakeWater.amplitude': null, 'QuakeWater.relief': '1.50' },
    Lava: { 'QuakeWater.flow.y': '0.40' },
  },
  '0.3.0': {
    Wind: { 'Wind.gusts': '0.90' },
    Cloth: { 'ClothFlag.weight': '4.00' },
    Flags: { 'WavingFlag.furl': '0.30', 'WavingFlag.background': '#00ff00' },
    Moat: { 'QuakeWater.glow': '2.00' },
    Lava: { 'QuakeWater.liquid': 'slime' },
  },
}

async function openWith(kept: Record<string, string>): Promise<Page> {
  const localStorage = Object.entries(kept).map(([name, value]) => ({ name, value }))
  const storageState = { cookies: [], origins: [{ origin: new URL(home).origin, localStorage }] }
  return show(await newPage({ viewport: { width: 720, height: 340 }, storageState }), '')
}

test.each(['0.2.0', '0.3.0'] as const)('the tuning that %s kept still opens', async (release) => {
  const page = await openWith(frozenTuning[release])
  await openPanel(page)
  const shownAt = (path: string) =>
    input(page, path).evaluate((field: HTMLInputElement | HTMLSelectElement) => {
      if (field.disabled) return null
      return field instanceof HTMLSelectElement ? field.selectedOptions[0].text : field.value
    })
  for (const [part, fields] of Object.entries(openedTuning[release])) {
    await button(page, part).click()
    for (const [path, shown] of Object.entries(fields))
      await expect.poll(() => shownAt(path), { message: path }).toBe(shown)
  }
})

test('the keep offers no control that cannot act, takes a decimal comma, and keeps no alpha', async () => {
  const page = await show(await newPage({ viewport: { width: 720, height: 340 } }), '')
  await openPanel(page)
  for (const [part, folder, idle] of [
    ['Cloth', 'ClothFlag', ['gravity', 'fade', 'wall', 'time']],
    ['Flags', 'WavingFlag', ['gravity', 'fade', 'wall']],
  ] as const) {
    await button(page, part).click()
    await countOf(page, `${folder}.padding`).toBe(1)
    for (const prop of idle) await countOf(page, `${folder}.${prop}`).toBe(0)
  }
  await input(page, 'WavingFlag.color__disable').dispatchEvent('click')
  for (const [path, typed, shown] of [
    ['WavingFlag.waves', '2,5', '2.50'],
    ['WavingFlag.color', '#ff000080', '#ff0000'],
  ]) {
    await input(page, path).fill(typed)
    await input(page, path).press('Enter')
    await valueOf(page, path).toBe(shown)
  }
  const kept = await page.evaluate(() => localStorage.getItem('sinekit:keep:Flags'))
  expect(JSON.parse(kept!)).toEqual({ 'WavingFlag.waves': 2.5, 'WavingFlag.color': '#ff0000' })
})

test('nothing hides the keep on a small screen, the colour picker fits, and a dimmed slider wakes', async () => {
  const page = await show(await newPage({ viewport: { width: 568, height: 260 } }), '')
  /** What lies over the middle half of the scene's width, where the keep stands. */
  const covers = () =>
    page.locator('.stage').evaluate((stage) => {
      const { x, width, top, bottom } = stage.getBoundingClientRect()
      return [...document.querySelectorAll('.hero > *, .tuning')]
        .filter((element) => {
          const box = element.getBoundingClientRect()
          return (
            box.right > x + width / 4 &&
            box.left < x + 0.75 * width &&
            box.bottom > top + 1 &&
            box.top < bottom - 1
          )
        })
        .map((element) => element.textContent)
    })
  for (const [width, height] of [
    [320, 480],
    [844, 340],
  ]) {
    await page.setViewportSize({ width, height })
    for (const panel of ['closed', 'open']) {
      expect(await covers(), `${width} × ${height}, ${panel}`).toEqual([])
      expect((await page.locator('.stage').boundingBox())!.height).toBeGreaterThan(200)
      await openPanel(page)
    }
  }

  await openPanel(page)
  await button(page, 'Flags').click()
  await isDimmed(page, 'WavingFlag.amplitude').toBe(true)
  await valueOf(page, 'WavingFlag.amplitude').toBe('0.085')
  await knobOf(page, 'WavingFlag.amplitude').hover()
  await page.mouse.down()
  await page.mouse.move(844, 100)
  await page.mouse.up()
  await isDimmed(page, 'WavingFlag.amplitude').toBe(false)
  await valueOf(page, 'WavingFlag.amplitude').toBe('0.500')
  await page.locator('label[for="WavingFlag.amplitude__disable"]').click()
  await valueOf(page, 'WavingFlag.amplitude').toBe('0.085')
  await isDimmed(page, 'WavingFlag.amplitude').toBe(true)

  await page.locator('.leva-panel [style^="color"]').first().click()
  const picker = (await page.locator('.react-colorful').boundingBox())!
  expect(picker.x + picker.width).toBeLessThanOrEqual(844)
  expect(picker.y + picker.height).toBeLessThanOrEqual(340)
})

test('on a phone the panel leaves the moat in view, and only a sideways drag moves a slider', async () => {
  const page = await newPage({ viewport: { width: 390, height: 560 }, hasTouch: true, isMobile: true })
  await page.addInitScript(() => {
    localStorage.setItem('sinekit:keep:Wind', '{"Wind.strength":"gale","Wind.gone":1,"Wind.gusts":7}')
    localStorage.setItem('sinekit:keep:Moat', '{')
  })
  await show(page, '')
  await page.getByText('Tune the scene').tap()
  await valueOf(page, 'Wind.strength').toBe('0.88')
  await valueOf(page, 'Wind.gusts').toBe('1.00')
  const panel = page.locator('.tuning')
  const { y: panelTop } = (await panel.boundingBox())!
  const canvasFoot = () => page.locator('canvas').evaluate((canvas) => canvas.getBoundingClientRect().bottom)
  await expect.poll(canvasFoot).toBeLessThan(panelTop + 1)

  const session = await page.context().newCDPSession(page)
  async function swipe(x: number, y: number, dx: number, dy: number): Promise<void> {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] })
    for (const part of [0.3, 0.6, 1, 1]) {
      const touchPoints = [{ x: x + dx * part, y: y + dy * part }]
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints })
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
  await button(page, 'Moat').tap()
  const knob = page.locator('[style^="left: calc"]').first()
  for (const besideKnob of [70, 4]) {
    await panel.evaluate((element) => element.scrollTo(0, 0))
    const { x, y } = (await knob.boundingBox())!
    await swipe(x + besideKnob, y + 8, 24, -70)
    await expect.poll(() => panel.evaluate((element) => element.scrollTop)).toBeGreaterThan(0)
    await valueOf(page, 'QuakeWater.amplitude').toBe('0.03125')
  }
  await button(page, 'Flags').tap()
  for (const [dx, dy, staysDimmed] of [
    [6, -40, true],
    [50, 3, false],
  ] as const) {
    await knobOf(page, 'WavingFlag.amplitude').evaluate((each) => each.scrollIntoView({ block: 'center' }))
    const { x, y } = (await knobOf(page, 'WavingFlag.amplitude').boundingBox())!
    await swipe(x + 4, y + 8, dx, dy)
    await nextFrames(page, 2)
    await isDimmed(page, 'WavingFlag.amplitude').toBe(staysDimmed)
  }
  await button(page, 'Wind').tap()
  const { x, y } = (await knob.boundingBox())!
  await swipe(x + 4, y + 8, -60, 3)
  await expect.poll(async () => +(await input(page, 'Wind.strength').inputValue())).toBeLessThan(0.7)
})

test('a drag or the keyboard pulls the standard, and a drag on the sky turns the view', async () => {
  // 0.3.0 could keep a `time` for the standard, which must not freeze it.
  const page = await openWith({ 'sinekit:keep:Cloth': '{"ClothFlag.time":3}' })
  await page.addStyleTag({ content: '.keep { display: block } .hero, .tuning { display: none }' })
  await expect.poll(async () => (await page.locator('canvas').boundingBox())!.width).toBe(720)
  /** The top left corner, where only the sky and the sun are. */
  const sky = async () => (await look(page)).filter((_, i) => i / 4 < 96 * 14 && (i / 4) % 96 < 40)
  const still = await sky()
  async function dragFrom(x: number, y: number): Promise<number> {
    await button(page, 'Play').click()
    await nextFrames(page, 2)
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 40, y + 30)
    await page.mouse.up()
    await button(page, 'Pause').click()
    return difference(await sky(), still)
  }
  expect(await dragFrom(385, 102)).toBe(0)

  /** The sky on the windward side of the standard's mast, where it never flies by itself. */
  const windward = async () =>
    (await look(page)).filter((_, i) => i / 4 < 96 * 14 && (i / 4) % 96 >= 44 && (i / 4) % 96 < 48)
  const clear = await windward()
  await button(page, 'Play').click()
  await page.getByRole('application').focus()
  await page.keyboard.down('Shift')
  await page.keyboard.down('ArrowLeft')
  await nextFrames(page, 30)
  // Paused with the keys still down: a click or a look would take the focus, which lets the flag go.
  await button(page, 'Pause').dispatchEvent('click')
  await page.keyboard.up('ArrowLeft')
  await page.keyboard.up('Shift')
  expect(difference(await windward(), clear)).toBeGreaterThan(5)
  expect(difference(await sky(), still)).toBe(0)

  expect(await dragFrom(500, 80)).toBeGreaterThan(3)
})

test('a visitor dives into the flooded hall, and comes up again', async () => {
  const page = await show(await newPage({ viewport: { width: 480, height: 340 } }), '#/dive')
  const above = await look(page)
  const leastBlue = (pixels: number[]) => Math.min(...pixels.filter((_, i) => i % 4 === 2))
  await button(page, 'Dive in').click()
  await expect.poll(async () => difference(await look(page), above)).toBeGreaterThan(10)
  const below = await look(page)
  expect(leastBlue(above)).toBeLessThan(TINT_BLUE)
  expect(leastBlue(below)).toBeGreaterThanOrEqual(TINT_BLUE)
  await button(page, 'Come up').click()
  await expect.poll(async () => difference(await look(page), above)).toBe(0)
})
