// Nothing here is fetched before a reader shows interest.

const requests = new Map();

/** One request for each key. A failure is forgotten, so that the next try starts afresh. */
export function once(key, load) {
  if (!requests.has(key)) {
    const request = load();
    requests.set(key, request);
    request.catch(() => requests.delete(key));
  }
  return requests.get(key);
}

function fetched(address, kind) {
  const url = new URL(address, location.href).href;
  return once(url, async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    return response[kind]();
  });
}

export const fetchJson = (address) => fetched(address, "json");
export const fetchText = (address) => fetched(address, "text");
