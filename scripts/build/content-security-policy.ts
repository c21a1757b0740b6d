import { createHash } from 'node:crypto'
import type { Plugin } from 'vite'

const CHARSET = /<meta charset[^>]*>/

/**
 * There is no 'wasm-unsafe-eval': the solver runs in a worker, and a worker loaded from an address
 * does not inherit its page's policy.
 */
function policyFor(html: string): string {
  const inlineStyles = [...html.matchAll(/<style>(.*?)<\/style>/gs)].map(
    ([, css = '']) =>
      `'sha256-${createHash('sha256').update(css.replaceAll('\r\n', '\n')).digest('base64')}'`,
  )
  return [
    "default-src 'none'",
    "script-src 'self'",
    ["style-src 'self'", ...inlineStyles].join(' '),
    "img-src 'self' data: blob:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
}

/** Puts the policy in the page, since static hosts set no headers. The dev server needs inline styles. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        if (!CHARSET.test(html)) throw new Error('index.html has no <meta charset> for the policy to follow.')
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`
        return html.replace(CHARSET, (charset) => `${charset}\n    ${meta}`)
      },
    },
  }
}
