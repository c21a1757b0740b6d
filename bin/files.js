import finalhandler from 'finalhandler'
import serveStatic from 'serve-static'

/**
 * Answers requests with the files of a folder.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function filesIn(folder) {
  const files = serveStatic(folder, {
    fallthrough: false,
    // Browsers revalidate, so a new build shows at once.
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  })
  // Anything but "production" would put stack traces, with this computer's paths, into error pages.
  return (request, response) =>
    files(request, response, finalhandler(request, response, { env: 'production' }))
}
