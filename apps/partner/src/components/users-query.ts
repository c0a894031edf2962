import type { User } from "@hamper/domain/people/user";
import { queryOptions } from "@tanstack/react-query";
import { fetchData } from "../api.ts";

export const usersQuery = queryOptions({
  queryKey: ["users"],
  queryFn: () => fetchData<User[]>("/api/users"),
});
