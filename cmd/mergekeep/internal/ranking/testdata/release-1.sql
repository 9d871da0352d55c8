-- Mergekeep's online leaderboard. Run this in the Supabase SQL editor.
--
-- It creates public.rankings, or extends the web game's table and keeps its rows, which become
-- Classic scores. Running it again changes nothing. For another table, replace "rankings" throughout.

begin;

create table if not exists public.rankings (
  id            bigint generated always as identity primary key,
  name          text not null,
  survival_time integer not null,
  created_at    timestamptz not null default now()
);

alter table public.rankings
  add column if not exists mode   text not null default 'classic',
  add column if not exists seed   numeric(20), -- unsigned, so too wide for bigint
  add column if not exists replay text;        -- the replay file in base64

-- These are constraints and not policies, because an older policy that allows more would still
-- apply. "not valid" spares the rows that are already there.
alter table public.rankings
  drop constraint if exists rankings_name_size,
  drop constraint if exists rankings_score_range,
  drop constraint if exists rankings_mode_word,
  drop constraint if exists rankings_seed_range,
  drop constraint if exists rankings_replay_size,
  add constraint rankings_name_size
    check (name is not null and char_length(name) between 1 and 32 and name !~ '[\x01-\x1f\x7f-\x9f]') not valid,
  add constraint rankings_score_range check (survival_time is not null and survival_time >= 0) not valid,
  add constraint rankings_mode_word   check (mode ~ '^[a-z]{1,16}$') not valid,
  add constraint rankings_seed_range  check (seed between 0 and 18446744073709551615) not valid,
  add constraint rankings_replay_size check (octet_length(replay) <= 524288) not valid;

create index if not exists rankings_by_mode on public.rankings (mode, survival_time desc);
create index if not exists rankings_by_seed on public.rankings (mode, seed, survival_time desc);
-- A replay is taken once, however often it is sent.
create unique index if not exists rankings_replay_once on public.rankings (md5(replay));

-- Players may read and insert, and nothing else. They may not choose a row's id.
revoke all on public.rankings from public, anon, authenticated;
grant usage on schema public to anon, authenticated;
grant select, insert (name, survival_time, created_at, mode, seed, replay) on public.rankings to anon, authenticated;

-- An older table's id may be a serial, whose sequence needs a grant of its own.
do $$
declare
  ids text := pg_get_serial_sequence('public.rankings', 'id');
begin
  if ids is not null then
    execute format('revoke all on sequence %s from public, anon, authenticated', ids);
    execute format('grant usage on sequence %s to anon, authenticated', ids);
  end if;
end $$;

alter table public.rankings enable row level security;
drop policy if exists rankings_read on public.rankings;
drop policy if exists rankings_insert on public.rankings;
create policy rankings_read   on public.rankings for select to anon, authenticated using (true);
create policy rankings_insert on public.rankings for insert to anon, authenticated with check (true);

-- The REST API learns of the new columns.
notify pgrst, 'reload schema';

commit;
