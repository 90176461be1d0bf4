import 'three'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { PageCanvas } from 'sinekit'
import { expect, test } from 'vitest'

test('the server’s HTML of a PageCanvas has the poster, and the label as text', () => {
  const html = renderToString(createElement(PageCanvas, { alt: 'A "flag" <b>', poster: '/flag.jpg' }))
  expect(html).toContain('role="img" aria-label="A &quot;flag&quot; &lt;b&gt;"')
  expect(html).toContain('<img src="/flag.jpg"')
})
