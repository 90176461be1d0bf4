// Downloads end before any renderer sees them, so these tests run on one renderer only.
import { Suspense } from 'react'
import { clearPicture, preloadPicture, setPictureRequestOptions, WavingFlag, WavingFlags } from 'sinekit'
import { DefaultLoadingManager } from 'three'
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest'
import { box, encode, png, pngUrl, quartersSvg, svgDataUrl, urlOf } from '../support/files'
import { expectQuarters, quarters, RED } from '../support/pictures'
import { expectColor, pixelAt } from '../support/pixels'
import { effects } from '../support/showing'
import { createStage, flatView } from '../support/stage'

const server = inject('fileServer')
const Flag = effects.flag
const waitFor = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 })
const expectCentre = (color) => (image) => expectColor(pixelAt(image, 128, 96), color)
const base64 = (bytes) => btoa(String.fromCharCode(...bytes))
const served = (bytes, type) => `${server}/bytes?${new URLSearchParams({ base64: base64(bytes), type })}`

/** A square that the server holds back until it is released. */
function heldFile(color = RED) {
  const query = new URLSearchParams({ key: crypto.randomUUID(), color: `rgb(${color.slice(0, 3)})` })
  const release = () => fetch(`${server}/release?${query}`)
  onTestFinished(release)
  return {
    url: `${server}/held.svg?${query}`,
    release,
    expectRequests: (counts) =>
      waitFor(async () => expect(await (await fetch(`${server}/requests?${query}`)).json()).toEqual(counts)),
  }
}

describe('a download that nobody waits for is cancelled', () => {
  test('when many flags unmount, and those in the queue never start', async () => {
    const stage = await createStage(flatView)
    const fetched = vi.spyOn(globalThis, 'fetch')
    const onError = (DefaultLoadingManager.onError = vi.fn())
    const flags = Array.from({ length: 271 }, (_, i) => ({ map: `${server}/held.svg?never-${i}` }))
    await stage.shoot(<WavingFlags flags={flags} resolution={8} segments={1} />)
    // It comes from the same host, so it cannot arrive while they hold the connections.
    const last = served(await png(quarters()), 'image/png')
    await stage.render(null)
    expectQuarters(await stage.shoot(<Flag map={last} />))
    const signals = fetched.mock.calls.filter(([url]) => url !== last).map(([, { signal }]) => signal.aborted)
    expect(signals).toEqual(Array(32).fill(true))
    expect(onError).not.toHaveBeenCalled()
  })

  test('when map moves on, unless another flag wants it', async () => {
    const stage = await createStage({ ...flatView, strict: true })
    const [dropped, shared] = [heldFile(), heldFile()]
    const show = (...maps) => stage.shoot(maps.map((map, i) => <Flag key={i} map={map} />))
    const ready = quarters()
    await show(ready, ready, ready)
    await show(shared.url, shared.url, dropped.url)
    await dropped.expectRequests({ started: 1, cancelled: 0 })
    await show(ready, shared.url, ready)
    await dropped.expectRequests({ started: 1, cancelled: 1 })
    await shared.expectRequests({ started: 1, cancelled: 0 })

    await show(dropped.url)
    await dropped.release()
    await stage.until(expectCentre(RED))
  })
})

test.each([
  ['flag', Flag],
  ['water', effects.water],
])('when map changes faster than it loads, the %s shows the newest that has arrived', async (_, Effect) => {
  const stage = await createStage(flatView)
  const colors = [40, 80, 120, 160].map((red) => [red, 0, 0, 255])
  const files = colors.map((color) => heldFile(color))
  await stage.shoot(<Effect map={quarters()} />)
  for (const { url } of files) await stage.shoot(<Effect map={url} />)
  await files[1].expectRequests({ started: 1, cancelled: 0 })
  for (const arrives of [0, 2]) {
    await files[arrives].release()
    await stage.until(expectCentre(colors[arrives]))
  }
  await files[1].expectRequests({ started: 1, cancelled: 1 })
  await files[3].release()
  await stage.until(expectCentre(colors[3]))
})

test('a preloaded picture shows with no fallback and no second download', async () => {
  const stage = await createStage(flatView)
  const [wanted, cleared] = [heldFile(), heldFile()]
  const loaded = new Promise((resolve) => (DefaultLoadingManager.onLoad = resolve))
  preloadPicture([wanted.url, cleared.url])
  await cleared.expectRequests({ started: 1, cancelled: 0 })
  clearPicture(cleared.url)
  await cleared.expectRequests({ started: 1, cancelled: 1 })
  await wanted.release()
  await loaded

  const Fallback = vi.fn(() => null)
  const flag = (
    <Suspense fallback={<Fallback />}>
      <Flag map={wanted.url} />
    </Suspense>
  )
  expectCentre(RED)(await stage.shoot(flag))
  expect(Fallback).not.toHaveBeenCalled()
  await wanted.expectRequests({ started: 1, cancelled: 0 })
  expect(WavingFlag.preload).toBe(preloadPicture)
})

test("the loading manager's URL modifier is honoured", async () => {
  const stage = await createStage(flatView)
  const url = await pngUrl()
  DefaultLoadingManager.setURLModifier((name) => (name === 'dropped.png' ? url : name))
  onTestFinished(() => DefaultLoadingManager.setURLModifier(undefined))
  expectQuarters(await stage.shoot(<Flag map="dropped.png" />))
})

test('credentials go to another origin only when asked for', async () => {
  const stage = await createStage(flatView)
  // Cookies go by host and not by port, so this is another origin that the page's cookie belongs to.
  const url = `http://${location.hostname}:${new URL(server).port}/private.svg`
  document.cookie = 'user=tester; path=/private.svg'
  const onError = vi.fn()
  await stage.shoot(<Flag map={url} onError={onError} />)
  expect(onError.mock.calls[0][0].message).toMatch(/HTTP 401/)

  setPictureRequestOptions((asked) => ({ credentials: asked.startsWith(url) ? 'include' : 'omit' }))
  onTestFinished(() => setPictureRequestOptions())
  await stage.render(<Flag map={`${url}?again`} onError={onError} />)
  await stage.until(expectCentre(RED))
})

describe('other hosts', () => {
  const script = new URL('../support/pictureRealm.ts', import.meta.url)

  /** Resolves to a function that has the realm load a URL. */
  async function connect(from, to) {
    const next = () =>
      new Promise((resolve) => {
        from.addEventListener('message', function onMessage({ data }) {
          if (!data?.answer) return
          from.removeEventListener('message', onMessage)
          resolve(data.answer)
        })
      })
    await next()
    return (url) => {
      to().postMessage(url)
      return next()
    }
  }

  function underPolicy(policy) {
    const frame = document.createElement('iframe')
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script type="module" src="${script}"></script>`
    document.body.append(frame)
    onTestFinished(() => frame.remove())
    return connect(window, () => frame.contentWindow)
  }

  async function createUrls() {
    const bytes = await png(quarters())
    return {
      png: served(bytes, 'image/png'),
      pngData: `data:image/png;base64,${base64(bytes)}`,
      svg: served(new TextEncoder().encode(quartersSvg(box)), 'image/svg+xml'),
      svgData: svgDataUrl(box),
    }
  }

  test.each([
    ["img-src 'self' data:", ['png', 'pngData', 'svg', 'svgData']],
    [`img-src ${server} data:; connect-src 'none'`, ['png', 'pngData', 'svg', 'svgData']],
    [`img-src ${server}`, ['png', 'pngData', 'svg']],
    ["require-trusted-types-for 'script'", ['png', 'svg', 'svgData']],
  ])('pictures load under policy %#', async (policy, names) => {
    const [load, urls] = [await underPolicy(policy), await createUrls()]
    for (const name of names) expect(await load(urls[name]), name).toEqual(RED)
  })

  test('a refusal names the policy', async () => {
    const urls = await createUrls()
    const load = await underPolicy("img-src 'none'; connect-src 'none'")
    for (const url of [urls.png, urls.svgData])
      expect(await load(url)).toMatch(/Policy does not allow it in img-src/)
  })

  test('a worker loads raster pictures, and says why not an SVG', async () => {
    const worker = new Worker(script, { type: 'module' })
    onTestFinished(() => worker.terminate())
    const [load, urls] = [await connect(worker, () => worker), await createUrls()]
    expect(await load(urls.png)).toEqual(RED)
    expect(await load(urls.pngData)).toEqual(RED)
    for (const type of ['image/jpeg', 'image/webp'])
      expectColor(await load(urlOf(await encode(quarters(), type))), RED, 3)
    expect(await load(urls.svg)).toMatch(/cannot draw an SVG in a worker/)
  })

  test('a picture loads from an answer with no status, which WebKit gives for a file: URL', async () => {
    const answer = new Response(await png(quarters()))
    Object.defineProperties(answer, { ok: { value: false }, status: { value: 0 } })
    const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValueOnce(answer)
    onTestFinished(() => fetch.mockRestore())
    const stage = await createStage(flatView)
    expectQuarters(await stage.shoot(<Flag map="file:///app/flag.png" />))
  })
})
