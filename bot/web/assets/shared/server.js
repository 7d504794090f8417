// Questions for `playdle serve`. A failure comes back as `{ error }`.

const NO_ANSWER = "The server has not answered. Is “playdle serve” still running?";

export async function post(path, question, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, {
      method: "POST",
      headers,
      body: JSON.stringify(question),
      signal,
    });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return isJson ? await response.json() : { error: await response.text() };
  } catch {
    return { error: NO_ANSWER, isUnanswered: true };
  }
}
