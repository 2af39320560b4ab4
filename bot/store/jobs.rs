//! The `jobs` table, which holds all pending work apart from timers and boards.

use sqlx::{query, query_as, query_scalar};

use super::columns::json_of;
use super::model::{Job, OutboxJob};
use super::{Db, Result};
use crate::base::time::WallTime;

/// Who runs a job. The variants' names are stored in the database.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Runner {
    App,
    FrontEnd,
}

/// A stored job whose time has come.
#[derive(Clone, Debug, PartialEq)]
pub struct DueJob<T> {
    pub id: i64,
    pub job: T,
    pub added_at: WallTime,
    /// How many attempts have failed in a row.
    pub attempts: u32,
}

impl Db {
    /// Returns up to `most` jobs that are due, have not expired and are first in their queues. Each job is returned as
    /// JSON text.
    pub async fn due_jobs(&mut self, runner: Runner, now: WallTime, most: u32) -> Result<Vec<DueJob<String>>> {
        let sql = "SELECT id, job, added_at, attempts FROM jobs j INDEXED BY jobs_due
                   WHERE runner = ?1 AND due_at <= ?2 AND id = (
                       SELECT id FROM jobs INDEXED BY jobs_in_queue
                       WHERE queue = j.queue AND (expires_at IS NULL OR expires_at > ?2) ORDER BY id LIMIT 1)
                   LIMIT ?3";
        let select = query_as(sql).bind(runner.to_string()).bind(now).bind(most);
        let rows: Vec<(i64, String, WallTime, u32)> = select.fetch_all(self.conn_without_flush().await?).await?;
        Ok(rows.into_iter().map(|(id, job, added_at, attempts)| DueJob { id, job, added_at, attempts }).collect())
    }

    /// Returns a job's cursor, or `None` if the job is not pending.
    pub async fn job_cursor(&mut self, job: Job) -> Result<Option<i64>> {
        let select = query_scalar("SELECT cursor FROM jobs WHERE queue = ?").bind(json_of(&job));
        select.fetch_optional(self.conn_without_flush().await?).await
    }

    /// Stores a job that continues from `cursor` at `due_at`. It replaces any equal job.
    pub async fn put_job(&mut self, job: Job, cursor: i64, due_at: WallTime) -> Result<()> {
        let sql = "DELETE FROM jobs WHERE queue = ?1;
                   INSERT INTO jobs (runner, queue, job, cursor, added_at, due_at) VALUES ('app', ?1, ?1, ?2, ?3, ?3)";
        self.execute(query(sql).bind(json_of(&job)).bind(cursor).bind(due_at)).await.map(drop)
    }

    pub async fn remove_job(&mut self, job: Job) -> Result<()> {
        self.execute(query("DELETE FROM jobs WHERE queue = ?").bind(json_of(&job))).await.map(drop)
    }

    pub async fn add_outbox_job(&mut self, job: &OutboxJob, now: WallTime) -> Result<()> {
        let sql = "INSERT INTO jobs (runner, queue, job, added_at, due_at, expires_at) VALUES ('front-end', ?1, ?2, ?3, ?3, ?4)";
        let insert = query(sql).bind(job.queue()).bind(json_of(job)).bind(now).bind(now + job.lifetime());
        self.execute(insert).await.map(drop)
    }

    /// Records an attempt at a job. With `again_at`, the attempt failed and the job is retried then. Otherwise the job
    /// is removed.
    pub async fn settle_job(&mut self, id: i64, again_at: Option<WallTime>) -> Result<()> {
        let sql = "DELETE FROM jobs WHERE id = ?1 AND ?2 IS NULL;
                   UPDATE jobs SET due_at = ?2, attempts = attempts + 1 WHERE id = ?1";
        self.execute(query(sql).bind(id).bind(again_at)).await.map(drop)
    }

    /// Takes a job out of its queue, and keeps it until `expires_at` for the operator to look at.
    pub async fn set_job_aside(&mut self, id: i64, expires_at: WallTime) -> Result<()> {
        let sql = "UPDATE jobs SET runner = 'nobody', queue = '', expires_at = ? WHERE id = ?";
        self.execute(query(sql).bind(expires_at).bind(id)).await.map(drop)
    }

    /// Makes the app's failed jobs due at once.
    pub async fn retry_failed_jobs(&mut self) -> Result<()> {
        self.execute(query("UPDATE jobs SET due_at = 0 WHERE runner = 'app' AND attempts > 0")).await.map(drop)
    }

    pub async fn drop_expired_jobs(&mut self, now: WallTime) -> Result<()> {
        let sql = "DELETE FROM jobs WHERE id IN (SELECT id FROM jobs WHERE expires_at <= ? LIMIT 500)";
        self.execute(query(sql).bind(now)).await.map(drop)
    }
}
