/** Works through a sweep, so that one item which fails holds back none after it. The first failure is thrown at the end. */
export async function tryEach<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  const failures: unknown[] = [];
  for (const item of items) await work(item).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
