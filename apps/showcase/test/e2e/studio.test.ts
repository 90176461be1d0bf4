import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { AWKWARD_NAME, dispatchFile } from '../support/files.js'
import { frozenLinks } from '../support/frozenLinks.js'
import {
  CRIMSON,
  CYAN,
  difference,
  GREEN,
  look,
  MAGENTA,
  plainPng,
  shareOf,
  type Rgb,
} from '../support/pixels.js'
import { compileApp } from '../support/userApp.js'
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

/** A version 1 link to the flag alone. */
const BARE_FLAG = `#/flag?v=1&s=${Buffer.from('{"picture":"crest","props":{}}').toString('base64url')}`

/** The box round the pixels of this colour, and its least distance from an edge, as shares of the view. */
function extentOf(pixels: number[], color: Rgb) {
  const places = Array.from({ length: 96 * 64 }, (_, at) => at).filter((at) =>
    shareOf(pixels.slice(4 * at, 4 * at + 4), color),
  )
  const [xs, ys] = [places.map((at) => (at % 96) / 95), places.map((at) => Math.floor(at / 96) / 63)]
  const [width, height] = [xs, ys].map((each) => Math.max(...each) - Math.min(...each))
  return { width, height, margin: Math.min(...xs, ...ys, 1 - Math.max(...xs, ...ys)) }
}

const expectToWear = (page: Page, color: Rgb) =>
  expect.poll(async () => shareOf(await look(page), color)).toBeGreaterThan(0.05)

async function copy(page: Page, name: string, done: string): Promise<string> {
  await button(page, name).click()
  await expectText(page, '.notice').toContain(done)
  return clipboard(page)
}

test('a picture can be dropped, pasted or picked, and one that fails says why', async () => {
  const page = await show(await newPage(), BARE_FLAG)
  await expectToWear(page, CRIMSON)

  const magenta = await plainPng(page, MAGENTA)
  await dispatchFile(page, 'dragover', AWKWARD_NAME, magenta)
  await page.locator('[data-dragging=true]').waitFor()
  await dispatchFile(page, 'drop', AWKWARD_NAME, magenta)
  await expectToWear(page, MAGENTA)
  await expectText(page, 'aside').toContain(`Wearing ${AWKWARD_NAME}.`)

  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
      ]),
    [...(await plainPng(page, GREEN))],
  )
  await page.keyboard.press('ControlOrMeta+V')
  await expectToWear(page, GREEN)

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Your own…').first().click(),
  ])
  await chooser.setFiles({ name: 'cyan.png', mimeType: 'image/png', buffer: await plainPng(page, CYAN) })
  await expectToWear(page, CYAN)

  // A header that states more pixels than the browser would decode.
  const vast = Buffer.from(magenta)
  for (const at of [16, 20]) vast.writeUInt32BE(30_000, at)
  const wrongFiles: [string, Buffer, string][] = [
    ['<i>notes</i>.pdf', Buffer.from('%PDF-1.7'), 'is not a picture, or it is damaged. Use a PNG'],
    ['empty.png', Buffer.alloc(0), 'is empty. Use a PNG'],
    ['huge.png', await plainPng(page, GREEN, [20_000, 2]), 'is too large: 20000 × 2 pixels'],
    ['vast.png', vast, 'is too large: 30000 × 30000 pixels. Use a picture of at most 16384 a side.'],
    ['short.png', magenta.subarray(0, -20), 'is not a picture, or it is damaged'],
  ]
  for (const [name, bytes, reason] of wrongFiles) {
    await dispatchFile(page, 'drop', name, bytes)
    await expectText(page, '.notice').toContain(`${name} ${reason}`)
    await expectText(page, 'pre').toContain('<WavingFlag map="/cyan.png" />')
  }
  await expectToWear(page, CYAN)
  await button(page, 'Dismiss').click()
  await expectText(page, '.notice').toBe('')
  // A refused file is no step.
  await button(page, 'Undo').click()
  await expectToWear(page, GREEN)
})

test('the studio takes the SVGs that the kit takes, wears the latest choice, and shows no raw exception', async () => {
  const page = await show(await newPage(), BARE_FLAG)
  // Drawing programs save their own data like this, and a canvas that draws it from a file cannot be read.
  const drawing = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><switch><foreignObject requiredExtensions="urn:editor" width="1" height="1"/><circle cx="4.5" cy="4.5" r="4" fill="#0ff"/></switch></svg>',
  )
  for (const name of ['drawing.svg', 'untyped']) {
    await dispatchFile(page, 'drop', name, drawing)
    await expectText(page, 'pre').toContain(`map="/${name}" background="#1c4794"`)
    await button(page, name)
      .first()
      .locator('img')
      .evaluate((image: HTMLImageElement) => image.decode())
  }
  await expectToWear(page, CYAN)

  const release = await page.evaluateHandle(() => {
    let release!: () => void
    const released = new Promise<void>((resolve) => (release = resolve))
    File.prototype.arrayBuffer = async function (this: File) {
      if (this.name === 'gone.png') throw new DOMException('Raw words', 'NotReadableError')
      if (this.name === 'large.png') await released
      return Blob.prototype.arrayBuffer.call(this)
    }
    return release
  })
  const green = await plainPng(page, GREEN)
  await dispatchFile(page, 'drop', 'large.png', green)
  await dispatchFile(page, 'drop', 'small.png', green)
  await expectText(page, 'pre').toContain('small.png')
  await release.evaluate((release) => release())
  await button(page, 'large.png').first().waitFor()
  await nextFrames(page, 2)
  expect(await page.locator('pre').textContent()).toContain('small.png')

  // The exception is logged, as it should be.
  page.removeAllListeners('console')
  await dispatchFile(page, 'drop', 'gone.png', green)
  await expectText(page, '.notice').toBe('This browser could not read gone.png.')
  await page.route('**/gif-*.js', (route) => route.abort())
  await button(page, 'Save GIF').click()
  await expectText(page, '.notice').toContain('The browser could not make the file.')
})

test('the back takes a picture of its own, and waves a second axis', async () => {
  const page = await show(await newPage(), BARE_FLAG)
  const back = page.getByRole('region', { name: 'Picture on the back' })
  const pick = (name: string, buffer: Buffer) =>
    back.locator('input').setInputFiles({ name, mimeType: 'image/png', buffer })
  await pick('cyan.png', await plainPng(page, CYAN, [30, 30]))
  await expectText(page, 'pre').toContain('<WavingFlag map="/crest.svg" backMap="/cyan.png" fit="contain"')
  await expectToWear(page, CRIMSON)
  const stage = (await page.locator('.stage').boundingBox())!
  await page.mouse.move(stage.x + 20, stage.y + stage.height / 2)
  await page.mouse.down()
  // A drag of half the stage's height is half a turn.
  await page.mouse.move(stage.x + 20 + stage.height / 2, stage.y + stage.height / 2, { steps: 4 })
  await page.mouse.up()
  await expectToWear(page, CYAN)
  // The square picture stays square on the 3:2 cloth, and the copied code looks from behind too.
  const { width, height } = extentOf(await look(page), CYAN)
  expect((width * stage.width) / (height * stage.height)).toSatisfy(
    (aspect: number) => Math.abs(aspect - 1) < 0.2,
  )
  await expectText(page, 'pre').toMatch(/from=\{\[1.6, 1.3, -5.2\]\}/)

  await pick('bad.png', Buffer.from('not a picture'))
  await expectText(page, '.notice').toMatch(/^bad\.png is not a picture/)
  await expectText(page, 'pre').toContain('backMap="/cyan.png"')

  await back.getByRole('button', { name: 'banner' }).click()
  await button(page, 'Book: xy').click()
  await page.locator('label[for="WavingFlag.wavesY__disable"]').click()
  await tune(page, 'WavingFlag.wavesY', 0.5)
  const jsx = /map="\/crest.svg"\s+backMap="\/banner.svg"\s+mode="xy"\s+waves=\{\[2, 0.5\]\}/
  await expectText(page, 'pre').toMatch(jsx)
  const link = await copy(page, 'Share link', 'Link copied.')
  await page.goto('about:blank')
  await show(page, link)
  await expectText(page, 'pre').toMatch(jsx)
  await button(page, 'Defaults').click()
  await expectText(page, 'pre').toContain('backMap="/banner.svg" fit="contain" />')
  await back.getByRole('button', { name: 'None' }).click()
  await expectText(page, 'pre').toContain('<WavingFlag map="/crest.svg" />')
})

test('presets and leva change the picture and the JSX alike', async () => {
  const page = await show(await newPage(), BARE_FLAG)
  const steps = async (presets: Record<string, string>) => {
    for (const [preset, jsx] of Object.entries(presets)) {
      const before = await look(page)
      await button(page, preset).click()
      await expect
        .poll(async () => (await page.locator('pre').textContent())!.replace(/\s+/g, ' '))
        .toContain(jsx)
      await expect.poll(async () => difference(await look(page), before)).toBeGreaterThan(0.2)
      await expect.poll(() => button(page, preset).getAttribute('aria-pressed')).toBe('true')
    }
  }
  await steps({
    Breeze: '<Wind strength={0.6} gusts={0.6}> <WavingFlag map="/crest.svg" mode="diagonal" pin="left" />',
    'Book: x': '.svg" shading="flat" />',
    'Book: diagonal': '.svg" mode="diagonal" shading="flat" />',
    'Book: xy': '.svg" mode="xy" shading="flat" />',
    Defaults: '<WavingFlag map="/crest.svg" />',
  })
  const before = await look(page)
  await tune(page, 'WavingFlag.waves', 5)
  await expectText(page, 'pre').toContain('<WavingFlag map="/crest.svg" waves={5} />')
  await expect.poll(async () => difference(await look(page), before)).toBeGreaterThan(0.2)

  await page.getByRole('link', { name: 'Water' }).click()
  await button(page, 'mosaic').waitFor()
  await drawn(page)
  await steps({
    'The game’s water': '<QuakeWater mode="quake" />',
    Waterfall: '<QuakeWater mode="x" waves={2} flow={[0, -1]} speed={0.5} />',
  })
})

test('copied JSX type-checks, and shows its subject whole and large at any aspect, even with an awkward file name', async () => {
  const page = await show(await newPage(), BARE_FLAG)
  const magenta = await plainPng(page, MAGENTA)
  await dispatchFile(page, 'drop', AWKWARD_NAME, magenta)
  await expectText(page, 'aside').toContain('Wearing')
  await button(page, 'Gale').click()
  await button(page, 'Half-mast').click()
  await expectText(page, 'pre').toContain('<Flagpole hoist={0.5}>')
  const flag = await copy(page, 'Copy the JSX', 'JSX copied')
  await page.goto('about:blank')
  await show(page, `#/water?${frozenLinks.water.query}`)
  const water = await copy(page, 'Copy the JSX', 'JSX copied')

  const { typeErrors, script } = await compileApp({ flag, water })
  expect(typeErrors).toEqual([])

  // The user's app stands at the root of an origin, which only these routes answer for.
  const files: Record<string, { body: string | Buffer; contentType?: string }> = {
    '/': {
      body: '<div id="root"></div><script type="module" src="/app.js"></script>',
      contentType: 'text/html',
    },
    '/app.js': { body: script, contentType: 'text/javascript' },
    [`/${AWKWARD_NAME}`]: { body: magenta },
    '/pond.svg': { body: await plainPng(page, [0, 0, 255]) },
  }
  page.removeAllListeners('request')
  await page.route('**', (route) =>
    route.fulfill(files[decodeURIComponent(new URL(route.request().url()).pathname)] ?? { status: 404 }),
  )
  await page.goto(new URL('/', home).href)
  for (const aspect of ['2', '1 / 2']) {
    await page.addStyleTag({
      content: `#root > div { width: auto !important; height: 360px; aspect-ratio: ${aspect} !important }`,
    })
    await expect
      .poll(async () => extentOf(await look(page), MAGENTA))
      .toSatisfy(
        ({ width, height, margin }) =>
          margin > 0.02 && Math.max(width, height) > (aspect === '2' ? 0.25 : 0.6),
      )
  }
  await page.goto(new URL('/?water', home).href)
  await expect.poll(async () => shareOf(await look(page), [0, 0, 220])).toBeGreaterThan(0.2)
})

test('a link opens the same settings, and says that a picture of your own is not in it', async () => {
  const page = await show(await newPage(), `#/flag?${frozenLinks.flag.query}`)
  await expectText(page, 'pre').toMatch(
    /swallowtail.svg"\s+mode="xy"\s+amplitude=\{0.2\}[^]*metalness=\{0.1\}/,
  )
  expect(await page.locator('pre').textContent()).not.toMatch(/Flagpole|Wind/)
  await page.locator('[id="WavingFlag.background"]').fill('#102a66cc')
  await page.keyboard.press('Enter')
  await expectText(page, 'pre').toContain('background="#102a66"')
  await expect.poll(() => page.locator('[id="WavingFlag.background"]').inputValue()).toBe('#102a66')
  await tune(page, 'WavingFlag.waves', 4)
  await expectText(page, 'pre').toContain('waves={4}')
  const jsx = await page.locator('pre').textContent()
  const link = await copy(page, 'Share link', 'Link copied.')
  expect(link).toBe(await page.getByLabel('Link', { exact: true }).inputValue())

  await dispatchFile(page, 'drop', 'mine.png', await plainPng(page, MAGENTA))
  await expectText(page, 'pre').toContain('map="/mine.png"')
  const ownLink = await copy(page, 'Share link', 'Your own picture is not in the link')

  await page.goto('about:blank')
  await show(page, link)
  await expectText(page, 'pre').toBe(jsx)

  const recipient = await show(await newPage(), ownLink)
  await expectText(recipient, '.notice').toContain('a picture that is not in this browser')
  await expectText(recipient, 'pre').toContain('waves={4}')

  await show(page, link.slice(0, -9))
  await expectText(page, '.notice').toBe('This link is damaged, so the studio opened on its defaults.')
  await expectText(page, 'pre').toContain('<Flagpole')
  await expectToWear(page, CRIMSON)
})

test('a flag can be furled, and its JSX and its link say so', async () => {
  const settings = { picture: 'crest', props: { furl: 0 } }
  const query = `v=2&s=${Buffer.from(JSON.stringify(settings)).toString('base64url')}`
  const page = await show(await newPage(), `#/flag?${query}`)
  await expectToWear(page, CRIMSON)
  const whole = shareOf(await look(page), CRIMSON)

  await tune(page, 'WavingFlag.furl', 0.7)
  await expectText(page, 'pre').toContain('furl={0.7}')
  const recipient = await show(await newPage(), await copy(page, 'Share link', 'Link copied.'))
  await expectText(recipient, 'pre').toContain('furl={0.7}')
  await expect
    .poll(async () => shareOf(await look(recipient), CRIMSON) / whole)
    .toSatisfy((left: number) => left > 0.1 && left < 0.6)
})
