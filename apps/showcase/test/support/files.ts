import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright'
import { button } from './visit.js'

export const AWKWARD_NAME = 'it\'s "my" {flag} \\ `${x}` <b>&amp; #1? 100% 旗\n*/.png'

/** Sends the event that a file from the desktop would. */
export function dispatchFile(page: Page, type: 'dragover' | 'drop', name: string, bytes: Buffer) {
  return page.evaluate(
    ({ type, name, bytes }) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(
        new File([new Uint8Array(bytes)], name, { type: name.endsWith('.svg') ? 'image/svg+xml' : '' }),
      )
      document
        .querySelector('main')!
        .dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }))
    },
    { type, name, bytes: [...bytes] },
  )
}

export async function download(page: Page, buttonName: string): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, buttonName).click()])
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) }
}
