import { expect, test } from 'vitest'
import { button, expectText, home, setUpBrowser } from '../support/visit.js'

const newPage = setUpBrowser(['--disable-3d-apis'])

test('without WebGL each 3D view says so, and the rest still works', async () => {
  const page = await newPage()
  for (const [path, heading] of [
    ['', 'Cloth and water'],
    ['world', 'Flags of the world'],
    ['flag', 'WavingFlag'],
    ['water', 'QuakeWater'],
  ]) {
    await page.goto(`${home}#/${path}`)
    await expectText(page, 'h1').toContain(heading)
    await expectText(page, '[role=alert]').toContain('This view needs WebGL 2')
  }
  expect(await button(page, 'Save GIF').isDisabled()).toBe(true)
  await page.getByRole('alert').getByRole('link').click()
  await page.getByLabel('The warped tile').waitFor()
})
