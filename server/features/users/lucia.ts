// Lucia is no longer maintained upstream, so this is the only file that imports it.
import { type Adapter, type DatabaseSession, Lucia, TimeSpan } from 'lucia';
import { type Db, PREPARED } from '#server/platform/db/client.ts';
import type { Permission, Role } from '#shared/permissions.ts';

interface SessionDetails {
  lastActiveAt: Date;
  createdAt: Date;
  address: string;
  userAgent: string;
}

interface UserDetails {
  roles: Role[];
  permissions: Permission[];
  testMode: boolean;
}

declare module 'lucia' {
  interface Register {
    Lucia: Sessions;
    DatabaseSessionAttributes: SessionDetails;
    DatabaseUserAttributes: UserDetails;
  }
}

type Sessions = Lucia<SessionDetails, UserDetails>;
type SessionRow = SessionDetails & { id: string; userId: string; expiresAt: Date };

function toLucia({
  id,
  userId,
  expiresAt,
  lastActiveAt,
  createdAt,
  address,
  userAgent,
}: SessionRow): DatabaseSession {
  return { id, userId, expiresAt, attributes: { lastActiveAt, createdAt, address, userAgent } };
}

function prismaAdapter(db: Db): Adapter {
  return {
    // Every request asks this, so one query reads the session, the user and what their roles allow right now.
    async getSessionAndUser(id) {
      const [row] = await db.$queryRaw<(SessionRow & UserDetails)[]>`${PREPARED}
        SELECT s.id, s."userId", s."expiresAt", s."lastActiveAt", s."createdAt", s.address, s."userAgent",
          u.roles::text[], u."testMode",
          ARRAY(SELECT DISTINCT permission FROM "RolePermission" WHERE role = ANY(u.roles)) AS permissions
        FROM "Session" s JOIN "User" u ON u.id = s."userId"
        WHERE s.id = ${id} AND u."deactivatedAt" IS NULL`;
      if (!row) return [null, null];
      const { roles, permissions, testMode } = row;
      return [toLucia(row), { id: row.userId, attributes: { roles, permissions, testMode } }];
    },
    async getUserSessions(userId) {
      return (await db.session.findMany({ where: { userId }, orderBy: { lastActiveAt: 'desc' } })).map(
        toLucia,
      );
    },
    async setSession({ attributes, ...session }) {
      await db.session.create({ data: { ...session, ...attributes } });
    },
    async updateSessionExpiration(id, expiresAt) {
      await db.session.updateMany({ where: { id }, data: { expiresAt } });
    },
    async deleteSession(id) {
      await db.session.deleteMany({ where: { id } });
    },
    async deleteUserSessions(userId) {
      await db.session.deleteMany({ where: { userId } });
    },
    async deleteExpiredSessions() {
      await db.session.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    },
  };
}

export function sessionsIn(db: Db): Sessions {
  return new Lucia(prismaAdapter(db), {
    sessionExpiresIn: new TimeSpan(12, 'h'),
    getSessionAttributes: (details) => details,
    getUserAttributes: (details) => details,
  });
}
