import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
// The check writes the README's example to this file.
import App from './App'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
