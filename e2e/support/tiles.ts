/** Types entries such as "5 shirts" into the tiles' search box, each with its Enter. */
export async function countIn(within, ...entries) {
  const search = within.getByRole("combobox", { name: "Count and garment" });
  for (const entry of entries) {
    await search.fill(entry);
    await search.press("Enter");
  }
}
